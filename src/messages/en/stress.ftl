### What a search finds.

verdict-pass = pass
verdict-wrong-answer = wrong answer
verdict-crash = crash
verdict-timeout = timeout
verdict-memory = out of memory
verdict-flaky = flaky
stage-own = your cases
stage-examples = official examples
stage-smallest = smallest cases
stage-corpus = corpus cases
stage-fresh = fresh cases from every strategy
stage-sizes = every size
stage-large = large and slow cases
stage-more = more fresh cases
crash-out-of-bounds = a bounds check fired: an index lies outside its array or container
crash-exit = the process ended with exit code { $code } before it gave an answer

## What a crash means

cause-index = an index lies outside its list or array
cause-bounds-check = an index is past the end, or negative; the judge has no such check, so there this may pass or fail by luck (--no-bounds-checks turns it off)
cause-bad-address = it touched memory that is not its own, most often by an index outside its array
cause-key = it looked up a key that is not there
cause-nothing = it used a value that is not there, often a row outside the grid or a key outside its map
cause-empty = it took something from an empty collection
cause-division = it divided by zero
cause-stack-overflow = a stack overflow: the recursion is too deep, or never ends
cause-unset = it read a variable before anything was put in it
cause-type = a value is not of the type that this line needs
cause-changed = it changed a collection while it looped over it
cause-input = it reads standard input, which the judge leaves empty

## Warnings. What is known of the judge is second-hand, so they say "may".

lines = { $count ->
    [one] line { $numbers }
   *[other] lines { $numbers }
}
warning-stack = It overflows the default stack, and was given a bigger one here. The judge may not give one: make the recursion shallower, or use a loop.
warning-return-type = It returns a { $name }, which the judge may be unable to write as JSON or to compare. Return a plain integer.
warning-trial-call-changes-state = A trial call of solution at the top level changes a global, and the answers are then wrong. It was skipped here, but the judge runs it: remove it before you submit.
warning-trial-call-fails = The code that tries the solution out fails when it is run. It was skipped here, but the judge runs it: remove it before you submit.
warning-trial-lines = The trial call in { $lines } was left out here, but the judge runs it: remove it before you submit.
warning-import = Remove { $lines } before you submit. The solution does not need what is named there, which is not installed here and may be lacking on the judge too.
warning-dialect = It builds only with { $flags }. The judge is said to build C++20 as it stands, so add the headers that you use, and rename globals that clash with the library.
warning-only-gcc = It builds with g++, but the judge is said to use clang, which says: { $error }
warning-only-old-c = Older compilers build it, but current ones refuse it, and so may the judge. A missing #include is the usual cause: { $error }
warning-narrow-long = It uses long, which has 32 bits on Windows and 64 on the judge, so it may fail only here. Write long long instead, and run it again.
warning-slow = A case with N = { $size } took { $seconds } s, which is over half of the time limit. The judge's machine may be slower.

## Explanations

circumstance = { $failed ->
    [one] fails on 1 of { $with } cases
   *[other] fails on { $failed } of { $with } cases
} with { $need }; right on all { $without } without
circumstance-aside = { $claim } (leaving aside those with { $other })
another-bug = it fails on { $failed } of { $with } other cases with { $need }
another-bug-beyond = it departs from that mistake on { $departed } of { $with } cases with { $need }
another-verdict = { $count ->
    [one] 1 other case gets
   *[other] { $count } other cases get
} the verdict "{ $verdict }"
fact-largest-size = N = { $detail }
fact-size = N = { $count } or more
fact-exact-size = N = { $detail }
fact-odd-size = an odd N
fact-even-size = an even N
contrast = right once { $change }
contrast-without = right once { $change } (no longer: { $need })
item-at = the shape at { $place }
change-lower-id = { $name } has an id below { $id }
change-swap-ids = { $name } and { $other } swap their ids
change-no-id-gap = the ids run from 1 without a gap
change-size = N is { $size }
change-margin = N is { $size }, with a new row { $is_above ->
    [yes] above
   *[no] below
} and a new column on the { $is_left ->
    [yes] left
   *[no] right
}
change-move = { $name } moves { $cells ->
    [one] 1 cell
   *[other] { $cells } cells
} { $direction ->
    [left] to the left
    [right] to the right
    [up] up
   *[down] down
}
change-flip = { $name } is flipped
change-turn = { $name } is turned { $degrees } degrees clockwise
change-shape = { $name } has the shape { $shape }
change-shapes = { $name } and { $other } both have the shape { $shape }
change-remove = { $name } is gone
change-add = there is a piece

## The library's `check`.

check-wrong = the solver and the oracle differ: it answers { $actual }, and the answer is { $expected }
check-panicked = the solver { $panic }
