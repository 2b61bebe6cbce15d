### The words of Puzzle Piece Filling.

title = Puzzle Piece Filling
help-generate = Generate Puzzle Piece Filling cases
help-generate-examples =
    Examples:
      gen puzzle --n 50 --seed 7
      gen puzzle --n 8 --strategy mirror --pieces 3 --format grid
      gen puzzle --n 3..10 --count 1000 > cases.jsonl
      gen puzzle --n 3 --all

# What the regions of a side are called, and those of the other side.
region = { $side ->
    [hole] hole
   *[piece] piece
}
other-region = { $side ->
    [hole] piece
   *[piece] hole
}

## Rules

rule-region-size = the { region } at row { $row }, column { $column } has { $cells } cells; a { region } has 1..6
rule-no-region = no cell holds { $value }; there must be at least one { region }
rule-sizes-differ = N is { $size }, but { $other } in game_board; both grids have the same size
equivalent-turn = rotating the table
equivalent-mirror = mirroring both grids
equivalent-swap = swapping the sides

## Pictures

picture-title = { title }, N = { $size }, { $holes ->
    [one] 1 hole
   *[other] { $holes } holes
}, { $pieces ->
    [one] 1 piece
   *[other] { $pieces } pieces
}: the answer is { $answer }
picture-paired = paired
picture-left-over = left over
explain-region = { region } { $letter } at { $place }
explain-fits = Fits: { $piece }, { $degrees ->
    [0] as it lies
   *[other] turned { $degrees } degrees clockwise
}, fills { $hole }: { $cells ->
    [one] 1 cell
   *[other] { $cells } cells
}.
explain-left-over = Left over: { $region }. { $reason }
explain-all-taken = Every { other-region } of its shape is taken.
explain-mirror-image = A { other-region } is its mirror image, but pieces are never flipped.
explain-no-such-shape = No { other-region } has exactly its shape.

## Strategies

strategy-uniform = holes and pieces drawn independently, at random places: the baseline
strategy-matching = the table holds the board's holes, rotated and moved: finds missed matches
strategy-mirror = pieces that would fit only if they were flipped
strategy-lookalike = pieces with a hole's size and bounding box, but another shape
strategy-intruder = another region's cell inside the bounding box of a hole or piece that has a match
strategy-duplicates = unequal numbers of holes and pieces of one shape: finds pieces used twice or lost
strategy-sweep = walks through all 1,139 pairs of orientations of one shape, one pair of a shape in a case
strategy-dense = checkerboards and tight packings: the most regions, and the slowest for naive solutions
strategy-edges = matching holes and pieces on the borders and in the corners: finds reads past an edge
strategy-disjoint = each shape is on one side only, in every orientation, so nothing fits: finds false matches

## Faults. Each entry continues "it ...".

fault-box-crop = cuts each region out by its bounding box, taking in cells of its neighbours
fault-box-crop-holes = cuts each hole out by its bounding box, taking in cells of other holes
fault-box-crop-pieces = cuts each piece out by its bounding box, taking in cells of other pieces
fault-reuses-pieces = uses one piece for every hole of its shape
fault-refills-holes = fills one hole with every piece of its shape
fault-loses-duplicates = keeps the pieces in a set, and so loses equal ones
fault-skips-after-remove = removes a hole from the list that it is looping over, and so skips the next one
fault-stops-at-unfilled = gives up at the first hole that no piece fills
fault-no-rotation = never rotates a piece
fault-half-turns = turns a piece by 180 degrees, but never by 90
fault-three-rotations = tries three rotations of the four, and leaves out 270 degrees clockwise
fault-three-rotations-anticlockwise = tries three rotations of the four, and leaves out 90 degrees clockwise
fault-never-unturned = tries the three turns of a piece, but not the piece as it lies
fault-transposes = exchanges rows and columns instead of rotating, which flips the piece
fault-mirror-equal = treats mirror images as equal
fault-not-normalised = moves a piece to the origin after each turn, but not before the first
fault-unsorted-cells = compares the cells in the order in which it found them, without sorting
fault-size-only = compares only the numbers of cells
fault-size-and-box = compares only the numbers of cells and the bounding boxes
fault-row-counts = compares only how many cells each row has
fault-flattened = compares bounding boxes as flat strings, forgetting their width
fault-leaves-gaps = puts a piece into a larger hole, leaving empty cells beside it
fault-counts-pieces = counts the pieces that fit instead of their cells
fault-shared-visited = uses one visited array for both grids without clearing it
fault-joins-diagonals = joins cells that touch only at a corner
fault-right-and-down = grows a region only to the right and downwards
fault-never-up = grows a region left, right and down, but never up
fault-negative-index = lets an index of -1 wrap round to the opposite edge
fault-misses-last-row = never looks at the last row
fault-misses-last-column = never looks at the last column
fault-misses-single-cells = loses regions of a single cell
fault-misses-six-cells = handles regions of up to five cells, but not of six
fault-five-by-five = copies each region into a 5 x 5 array, which the straight piece of six overflows
fault-32-bit-rows = keeps a row in 32 bits, and so loses the cells beyond column 31
fault-short-array = numbers rows from 1 in an array of 50, which overflows when N is 50

## Features. Manifests quote them, so a change here shows in `generated/`.

feature-matched = the { region } { $shape } has a match
feature-pair = the hole { $hole } is filled by the piece { $piece } alone
feature-mirror = the hole { $hole } is not filled by its mirror image { $piece }
feature-decoy = the hole { $hole } is not filled by the piece { $piece }
feature-other-size = a hole of size { $hole } is not filled by a piece of size { $piece }
feature-invaded = the { region } { $shape } has a match, and another { region } in its bounding box
feature-intruder = a { region } in the bounding box of { $host } has a match
feature-surplus = a { region } { $shape } is left over because its equals took the matches
feature-twins = { $shape } has two matches or more
feature-crowd = { $count } or more holes of size { $size } are filled
feature-edge = a { $height } x { $width } { region } { $edge } has a match
feature-spans = a { region } as { $is_across ->
    [yes] wide
   *[no] high
} as the grid has a match with N = { $size }
feature-border = a { region } of size { $size } { $border } has a match
feature-beside = a { region } has a match, and another { region } { $place }
neighbour-diagonal = at its lower right corner
neighbour-anti-diagonal = at its lower left corner
neighbour-across-row = at the other end of its row
neighbour-across-column = at the other end of its column
neighbour-next-row = at the start of the row after the one that it ends
feature-far-corner = a { region } in the bottom right corner has a match with N = { $size }
feature-hopeless = { $count } { region }s match none of 200 or more { other-region }s
feature-large-answer = the answer is at least { $answer }

## The vocabulary of explanations. Each phrase follows "cases with".

item = the { region } at { $place }
fact-matches = { $count ->
    [one] a piece that fits a hole
   *[other] { $count } or more pieces that each have a hole to fill
}
fact-match-size = a match of { $count } or more cells
fact-answer = an answer of { $count } or more
fact-twins = { $count } or more matches of one shape
fact-surplus-holes = more holes of one shape than there are pieces to fill them
fact-surplus-pieces = more pieces of one shape than there are holes for them
fact-no-match = no piece that fits
fact-spare-hole = a hole that stays empty
fact-spare-piece = a piece that is left over
fact-holes = { $count } or more holes
fact-pieces = { $count } or more pieces
fact-more-holes = more holes than pieces
fact-more-pieces = more pieces than holes
fact-match-invaded = a neighbour inside the bounding box of a matched hole or piece
fact-invaded = a neighbour inside the bounding box of a hole or piece
fact-diagonal = two holes or two pieces that touch at a corner
fact-same-place = a hole and a piece on the same cell of their grids
fact-turned = a piece that fits a hole after it is turned
fact-turned-sideways = a piece that fits after a quarter turn
fact-unturned = a piece that fits as it lies
fact-turned-90 = a piece that fits turned 90 degrees clockwise
fact-turned-180 = a piece that fits turned 180 degrees
fact-turned-270 = a piece that fits turned 270 degrees clockwise
fact-symmetric = a matched piece that looks the same when turned
fact-match-single = a match of a single cell
fact-match-oblong = a match whose bounding box is no square
fact-match-bent = a match that does not fill its bounding box
fact-match-chiral = a match that differs from its mirror image
fact-match-length = a match that is { $count } or more cells long
fact-match-reaches-left = a matched hole or piece whose first cell is not the top left corner of its bounding box
fact-reaches-left = a hole or piece whose first cell is not the top left corner of its bounding box
fact-reaches-up = a hole or piece with two arms that join only further down, as in a U
fact-branches = a hole or piece that branches, as a T does
fact-region-size = a hole or piece of { $count } or more cells
fact-region-length = a hole or piece that is { $count } or more cells long
fact-single = a hole or piece of a single cell
fact-match-shape = a match of the shape drawn below
fact-mirror-image = a left-over piece that is the mirror image of a left-over hole
fact-same-box-and-size = a left-over hole and piece that differ in shape, but not in size or bounding box
fact-same-size = a left-over hole and piece that differ in shape, but have the same number of cells
fact-same-box = a left-over hole and piece that differ in shape, but have the same bounding box
fact-smaller-piece = a left-over piece that is smaller than a left-over hole
fact-larger-piece = a left-over piece that is larger than a left-over hole
fact-match-on-top = a matched hole or piece in the top row
fact-match-on-bottom = a matched hole or piece in the last row
fact-match-on-left = a matched hole or piece in the first column
fact-match-on-right = a matched hole or piece in the last column
fact-on-top = a hole or piece in the top row
fact-on-bottom = a hole or piece in the last row
fact-on-left = a hole or piece in the first column
fact-on-right = a hole or piece in the last column
fact-on-far-edge = a hole or piece in the last row or column
fact-on-near-edge = a hole or piece in the first row or column
fact-spans = a hole or piece that reaches from one edge to the opposite one
fact-column = a hole or piece that reaches column { $count } or beyond
fact-row = a hole or piece that reaches row { $count } or beyond
fact-crosses-ten = a hole or piece that spans rows or columns 9 and 10, where numbers get a second digit
fact-oblong = a hole or piece whose bounding box is no square
fact-oblong-piece = a piece whose bounding box is no square
fact-match-square = a match that has a 2 x 2 square of cells in it
fact-square = a hole or piece that has a 2 x 2 square of cells in it
fact-left-and-right = cells in both the first and the last column of one grid
fact-top-and-bottom = cells in both the top and the last row of one grid

## What a solution may return by mistake, and the small parts on which it may be wrong.

total-cells = the number of cells in all the { region }s
total-regions = the number of { region }s
sweep-shapes = With one hole and the piece that fits it, it is wrong on only { $wrong } of the { $total } shapes:
sweep-pairs = With one hole and the piece that fits it, it is wrong on only { $wrong } of the { $total } pairs (hole ← piece):

## The kinds of feature, as `gen corpus list` words them.

kind-orientations = Every shape in every orientation
kind-orientation-pairs = Pieces that fit only after a particular turn
kind-mirror-decoys = Pieces that would fit only if they were flipped
kind-other-decoys = Pieces that look like a hole but do not fit it
kind-intruders = Holes or pieces with a neighbour inside their bounding box
kind-duplicates = Several holes or pieces of one shape
kind-borders = Holes and pieces on the edges, or close together
kind-extremes = The extremes: the most regions, the largest answer, or the far corner
