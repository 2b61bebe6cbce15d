### The words of Block Game.

title = Block Game
help-generate = Generate Block Game boards
help-generate-examples =
    Examples:
      gen block --n 50 --seed 7
      gen block --n 8 --strategy chain --answer 5 --format grid
      gen block --n 4..10 --count 1000 > cases.jsonl
      gen block --n 4 --all

## Rules

rule-id-twice = id { $id } is used twice, at row { $first_row }, column { $first_column } and at row { $row }, column { $column }; each piece is connected and has its own id
rule-piece-size = piece { $id } at row { $row }, column { $column } has { $cells ->
    [one] 1 cell
   *[other] { $cells } cells
}; a piece has 4, and an id of its own
rule-piece-shape = piece { $id } at row { $row }, column { $column } is { $letter ->
    [Z] a
   *[other] an
} { $letter } piece; only L, J and T are allowed
equivalent-ids = new ids
equivalent-mirror = mirroring

## Pictures

picture-title = { title }, N = { $side }, { $pieces ->
    [one] 1 piece
   *[other] { $pieces } pieces
}: the answer is { $answer }
picture-goes = is removed
picture-stays = stays
picture-mark = needs a black cell
explain-piece = piece { $id } at { $place }
explain-goes = Round { $round }: { $piece } is removed by black cells at { $holes }.
explain-goes-after = Round { $round }: { $piece } is removed by black cells at { $holes }, once piece { $other } is gone.
explain-held = Stays: { $piece }. It is blocked by piece { $other }, whose cell { $cell } is { $is_inside ->
    [yes] in
   *[no] above
} a hole.
explain-fixed = Stays: { $piece }. It covers a hole of its own.
explain-id = { $id }
explain-ring = Pieces { $ids } block each other{ $count ->
    [2] {""}
   *[other] {" "}in a ring
}.
step-fall = Round { $round }: black cells fall into the holes of { $count ->
    [one] 1 piece
   *[other] { $count } pieces
}.
step-leave = Round { $round }: { $count ->
    [one] that piece is a full rectangle, and is removed
   *[other] those { $count } pieces are full rectangles, and are removed
}. So far: { $total }.
explain-empty = The board is empty, so there is nothing to remove.

## Strategies

strategy-uniform = pieces at random places: the baseline
strategy-removable = only the five removable shapes, so every piece is removed: finds missed removals
strategy-chain = each removal frees the next, leftwards and rightwards, for up to N - 1 rounds
strategy-cycle = two or three pieces that block each other for good
strategy-near-miss = exactly one cell spoils a piece, in or far above a hole; or an obstacle just misses the holes
strategy-dense = pieces packed against each other, as many as fit or 200
strategy-edges = pieces on the borders and in the corners, free or blocked: finds reads past an edge
strategy-held = each removable shape held by one obstacle of any shape, which is removed or stays, or by two
strategy-boulders = a crowd of removable shapes with a few fixed ones, whose shadows spread through it
strategy-groups = groups of three pieces that block each other, with ids in any order; below N = 6, a board may have fewer or none

## Faults. Each entry continues "it ...".

fault-one-scan = scans the board once, and never tries a piece again after its obstacle has gone
fault-two-scans = scans the board only twice, which is too few when pieces free earlier ones again and again
fault-id-order = tries each piece once, in the order of the ids
fault-three-rounds = stops after three rounds of removal, so it misses the end of a longer chain
fault-counts-rounds = counts the rounds of removal instead of the pieces
fault-stops-at-blocked = gives up at the first piece that cannot be removed
fault-cycle-goes = takes a piece as removable when it and its obstacle block each other
fault-forgets-fixed = forgets that the seven shapes that can never be removed are still obstacles
fault-dead-columns = treats every column under an unremovable piece as blocked, even where that piece covers no hole
fault-never-erases = counts a piece as removed but leaves it on the board
fault-keeps-upright = erases flat pieces but leaves removed upright ones on the board
fault-keeps-top = erases only the bottom row of a removed piece
fault-keeps-black = leaves the two black cells behind when it removes a piece
fault-ignores-above = checks that the holes are empty, but not that black cells can fall into them
fault-looks-one-up = looks only one cell above a hole for obstacles
fault-ignores-holes = checks the cells above a piece, but not that its holes are empty
fault-first-hole-only = checks only the first of a piece's two holes
fault-either-hole = removes a piece when either hole can be filled, instead of both
fault-looks-below = wants a hole's whole column empty, below the piece too
fault-misses-top-row = stops looking for obstacles before it reaches the top row
fault-misses-last-row = never finds a piece that stands on the last row
fault-misses-last-column = never finds a piece that touches the last column
fault-misses-first-column = never finds a piece that touches the first column
fault-misses-t = leaves the T out of its table of removable shapes
fault-flat-only = looks for 2 x 3 rectangles but not for 3 x 2 ones
fault-any-shape = removes any shape with empty holes, even one that covers a hole of its own
fault-merges-touching = ignores the ids, so it cannot tell a piece from one that touches it
fault-misses-id-200 = loops over the ids below 200, and so misses the piece with id 200
fault-stops-at-id-gap = takes the ids to run from 1 without gaps
fault-signed-ids = keeps ids in a signed byte, so pieces from 128 up look like empty cells
fault-32-bit-rows = keeps a row in 32 bits, and so loses the pieces beyond column 31
fault-past-right-edge = reads two cells to the right of a piece's first cell without checking the edge
fault-short-array = numbers rows from 1 in an array of 50, which overflows when N is 50
fault-empty-board = takes the first or largest piece without checking that there is one
fault-loops-on-blocked = retries a blocked piece for ever

## Features. Manifests quote them, so a change here shows in `generated/`.

fate = { $fate ->
    [goes] goes
   *[stays] stays
}
which-hole = { $hole ->
    [0] first
   *[1] second
} hole
feature-border = { $shape } { fate } { $border }
feature-hole = { $shape } stays for its { which-hole } alone, { $blockage }
blockage-only-inside = which holds a cell with none above
blockage-above = which { $rows ->
    [0] holds a cell
   *[other] is covered from { $rows } above
}
blockage-far-above = which is covered from { $rows } or more rows above
blockage-top-row = which is covered only in the top row
held-first-hole = { $second ->
    [yes] both holes
   *[no] its first hole
}
feature-held = { $shape } has one obstacle, { $by } { $inside ->
    [yes] in
   *[no] above
} { $first ->
    [yes] { held-first-hole }
   *[no] its second hole
}, which { fate }
feature-held-twice = { $shape } has two obstacles for its { which-hole }: the lower { $lower ->
    [goes] goes
   *[stays] stays
}, the higher { $higher ->
    [goes] goes
   *[stays] stays
}
feature-beside = { $shape } goes beside a piece that stays higher up on its { $on_left ->
    [yes] left
   *[no] right
}
feature-spared = { $shape } goes under { $by }, which stays but covers no hole
feature-cycle = { $shape } and its only obstacle { $with } block each other
feature-round = a piece goes in round { $round }
feature-scan = a piece goes in scan { $scan } { $order }
order-downwards = from the top left
order-downwards-from-the-right = from the top right
order-upwards = from the bottom
order-rightwards = from the left
order-leftwards = from the right
order-rising-ids = by rising id
order-falling-ids = by falling id
feature-deepest = a piece goes in round { $round } with N = { $side }
feature-ids-apart = a piece stays for one obstacle, whose id differs by { $distance }
feature-shadow = a piece stays at the end of a chain of { $length } removable shapes
feature-id = id { $id } { $fate ->
    [goes] goes
   *[stays] stays, and is another piece's only obstacle
}
feature-far-corner = a removable shape { fate } in the bottom right corner with N = { $side }
feature-extreme = N = { $side } with { $pieces } pieces and the answer { $answer }
feature-mixed = at least { $count } removable shapes go and as many stay

## The vocabulary of explanations. Each phrase follows "cases with".

item = piece { $id }
fact-rounds = { $count ->
    [one] a piece that can be removed only after another is gone
   *[other] a chain of { $count } or more pieces that each wait for the one before
}
fact-waits-for-later = a piece that is freed by one that comes later in reading order
fact-waits-for-higher-id = a piece that must wait for one with a higher id
fact-waits-for-lower-id = a piece that must wait for one with a lower id
fact-waits-for-upright = a piece that must wait for an upright one (3 rows high) to be removed
fact-waits-for-flat = a piece that must wait for a flat one (2 rows high) to be removed
fact-waits-for-intruder = a piece that must wait for one that lies in its hole
fact-waits-below-hole = a piece whose hole lies below a hole of a piece that is removed earlier
fact-waits-for-two = a piece that must wait for two others
fact-together = { $count ->
    [one] two pieces that can be removed in the first round
   *[other] more than { $count } pieces that can be removed in the first round
}
fact-goes-under-cover = a piece that is removed although another lies above its body
fact-held = a piece whose hole is permanently blocked
fact-cycle = two pieces that block each other
fact-ring = pieces that block each other in a ring
fact-held-from-above = a piece that is permanently blocked from above its own rectangle
fact-held-from-inside = a piece whose hole holds another piece that is never removed
fact-held-from-top-row = a piece that stays only because of a cell in the top row
fact-held-from-afar = { $count ->
    [one] a piece that is permanently blocked from two or more rows above it
   *[other] a piece that is permanently blocked with { $count } or more rows between it and its obstacle
}
fact-held-at-one-hole = a piece with just one of its two holes permanently blocked
fact-held-at-first-hole = a piece with only its first hole permanently blocked
fact-held-at-second-hole = a piece with only its second hole permanently blocked
fact-held-by-fixed = a piece that is blocked only by shapes that can never be removed
fact-held-by-held = a piece that is blocked by one that is blocked itself
fact-held-upright = an upright piece (3 rows high) that is permanently blocked
fact-held-flat = a flat piece (2 rows high) that is permanently blocked
fact-held-before-going = a piece that is removed, after one in reading order that is permanently blocked
fact-blocked = a piece with another in or above one of its holes
fact-goes-on-top = a piece that is removed from the top row
fact-on-top = a piece in the top row
fact-goes-on-bottom = a piece that is removed from the last row
fact-on-bottom = a piece in the last row
fact-goes-on-left = a piece that is removed from the first column
fact-on-left = a piece in the first column
fact-goes-on-right = a piece that is removed from the last column
fact-on-right = a piece in the last column
fact-column = a piece that reaches column { $count } or beyond
fact-row = a piece that reaches row { $count } or beyond
fact-crosses-ten = a piece that spans rows or columns 9 and 10, where numbers get a second digit
fact-goes-touching = a piece that is removed and touches another
fact-touching = two pieces that touch
fact-fixed = a shape that can never be removed
fact-goes-upright = an upright piece (3 rows high) that is removed
fact-goes-flat = a flat piece (2 rows high) that is removed
fact-goes-shape = a piece that is removed and has the shape drawn below
fact-shape = a piece of the shape drawn below
fact-id-gap = a gap in the ids
fact-ids-out-of-order = ids that are not in reading order
fact-goes-id = a piece that is removed and has an id of { $count } or more
fact-id = an id of { $count } or more
fact-going = { $count ->
    [one] a piece that is removed
   *[other] { $count } or more pieces that are removed
}
fact-pieces = { $count ->
    [one] a piece
   *[other] { $count } or more pieces
}
fact-nothing-goes = no piece that can be removed
fact-empty = no piece at all
fact-held-behind-going = a piece that has one obstacle that is removed and one that stays
fact-goes-open-left = a piece that is removed and whose top left corner is a hole
fact-goes-open-right = a piece that is removed and whose top right corner is a hole
fact-goes-off-left = a piece that is removed and does not start in the first column
fact-goes-off-top = a piece that is removed and does not start in the top row

## What a solution may return by mistake, and the small parts on which it may be wrong.

total-pieces = the number of pieces
total-removable = the number of pieces that have one of the five removable shapes, blocked or not
total-staying = the number of pieces that stay
total-highest-id = the highest id
sweep-alone = With one piece on the board, it is wrong on only { $wrong } of the { $total } shapes:
sweep-filled = Of the { $total } holes that the removable shapes have, it mishandles only { $wrong } when another piece is in the hole (x):
sweep-covered = Of the { $total } holes that are open at the top, it mishandles only { $wrong } when another piece is above the hole (x):

## The kinds of feature, as `gen corpus list` words them.

kind-borders = Pieces on the edges, some of them blocked
kind-blocked-holes = Pieces with just one hole blocked, from near or far
kind-obstacles = Pieces that are blocked by every kind of obstacle
kind-near-misses = Obstacles that only just miss a hole
kind-cycles = Pieces that block each other
kind-chains = Pieces that free each other in turn
kind-ids = Unusual ids, such as very high ones or gaps
kind-extremes = The extremes: the most or fewest pieces, or the far corner
