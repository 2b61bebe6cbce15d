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
stage-corpus = cases of the standard test set
stage-fresh = random cases of many kinds
stage-sizes = cases of every size
stage-large = large and slow cases
stage-more = more fresh cases
stage-small = small cases with ties and extreme values
stage-growing = ever larger cases
crash-out-of-bounds = a bounds check fired: an index lies outside its array or container
crash-exit = the process ended with exit code { $code } before it gave an answer

## What a crash means

cause-index = An index is outside its list, array or string.
cause-bounds-check = An index is past the end or negative, or the container is empty. The judge does not check this, so there it may pass or fail by luck.
cause-bad-address = It touched memory that is not its own, most often through an index outside its array.
cause-key = It looked up a key that is not there.
cause-nothing = It used a value that does not exist, such as a row outside a grid or a key that is not in a map.
cause-empty = It took something from an empty collection.
cause-division = It divided by zero.
cause-stack-overflow = The stack overflowed: a recursion never ends, or goes too deep.
cause-unset = It used a name that has no value yet.
cause-type = A value does not have the type that the line needs.
cause-changed = It changed a collection while it looped over it.
cause-input = It reads standard input, but the judge passes the case as arguments.

## Warnings. What is known of the judge is second-hand, so they say "may".

lines = { $count ->
    [one] line { $numbers }
   *[other] lines { $numbers }
}
line-number = { $line }
warning-stack = It overflows the default stack, and was given a bigger one here. The judge may not give one: make the recursion shallower, or use a loop.
warning-return-type = It returns a { $name }, which the judge may be unable to write as JSON or to compare. Return a plain integer.
warning-trial-call-changes-state = A trial call of solution at the top level changes a global, and the answers are then wrong. It was skipped here, but the judge runs it: remove it before you submit.
warning-trial-call-fails = The code outside the functions fails when it is run, as a call of input() or exit() would. It was skipped here, but the judge runs it: remove it before you submit.
warning-trial-lines = The trial call in { $lines } was left out here, but the judge runs it: remove it before you submit.
warning-import = The import or test code on { $lines } needs something that is not installed here, and that the judge may lack too. The solution works without it, so remove just that before you submit.
warning-type-hint = A type hint on { $lines } uses a name that is never imported, which may be an error on the judge. Import the name, or remove the hint.
warning-dialect = It builds only with { $flags }. The judge is said to build C++20 as it stands, so add the headers that you use, and rename globals that clash with the library.
warning-only-gcc = It builds with g++, but the judge is said to use clang, which says: { $error }
warning-only-old-c = Older compilers build it, but current ones refuse it, and so may the judge. A missing #include is the usual cause: { $error }
warning-narrow-long = It uses long, which has 32 bits on Windows and 64 on the judge, so it may fail only here. Write long long instead, and run it again.
warning-slow = A case with N = { $size } took { $seconds } s, which is over half of the time limit. The judge's machine may be slower.

## The failing case

check-wrong = the solver and the oracle differ: it answers { $actual }, and the answer is { $expected }
check-panicked = the solver { $panic }
report-fails-here = It fails here.
report-contrast-title = It passes this other case, whose answer is { $answer }.
report-too-large = The case is too large to draw. { $title }.

## Where a solution fails

two-sentences = { $first } { $second }
drawn =
    { $sentence }
    { $drawing }
reason-flaky = It failed once, but was right when the case was run again. Look for random numbers, uninitialised memory, or a reading of the clock.
reason-crash-line = It crashes on { $lines }.
reason-callers = That line was called from { $chain }.
called-from = { $inner }, which was called from { $outer }
reason-values = At that moment: { $values }
reason-loop = It never leaves the loop on { $is_one_line ->
    [yes] line { $first }
   *[no] lines { $first } to { $last }
}.
reason-inner-loop = Each time that gen looked, it was also in the loop that starts on line { $line }. Either of the two may be the one that never ends.
reason-tiny-timeout = So small a case should take no time. Look for code that never ends, or that repeats the same work.
reason-hot-lines = { $is_memory ->
    [yes] Its memory grows in
   *[no] Its time goes to
} { $lines }.
hot-line = line { $line } ({ $share }%)
hot-call = { $caller }, and from there { $callee }
hot-function = Most of that is spent inside `{ $name }`.
hot-function-in-loops = Most of that is spent inside `{ $name }`, which a loop calls again and again on { $lines }.
hot-recursion = Most of that is spent in `{ $name }`, which calls itself again and again.
reason-power = Its time grows about as N^{ $exponent }: { $times }.
reason-exponential = Its time grows exponentially, which often means that the same work is done again and again: { $times }.
reason-times = It took { $times }.
reason-stopped = Even cut down to N = { $size }, this case takes more than { $seconds } s.
time-at-size = { $seconds } s at N = { $size }
reason-answers = { $wrong ->
    [0] It was right on all { $finished } cases that it finished.
   *[other] It was also wrong on { $wrong } of the { $finished } cases that it finished.
}

## What its answers have in common

answers-constant = It always returns { $value }, on all { $cases } cases that were tried. Check that the result is computed, updated and returned.
answers-offset = It is always { $by } too { $is_low ->
    [yes] low
   *[no] high
}, on all { $cases } cases that were tried. Check the value that the result starts from, and the return statement.
answers-factor = It always returns { $factor ->
    [2] twice
   *[other] { $factor } times
} the answer, on all { $cases } cases that were tried.
answers-total = It always returns { $total }, on all { $cases } cases that were tried.
answers-same-when-wrong = On all { $cases } cases where it was wrong, it returned { $value }.
answers-capped = It never returned more than { $most }, even where the answer is { $expected }.
answers-impossible = On { $count ->
    [one] 1 case
   *[other] { $count } cases
} it returns more than { $total }, so it counts something twice or counts the wrong thing.
answers-overflow = This looks like an overflow: { $actual } is what is left of { $expected } in 32 bits. Use a 64-bit type, for the values on the way to the result too.
answers-beyond-32-bits = It was wrong only where the answer does not fit in 32 bits, and right on the other { $cases } cases. Look for an overflow.
difference = The first difference is at result{ $place }: it has { $actual } instead of { $expected }.
difference-in-length = The length of result{ $place } is { $actual } instead of { $expected }.
reason-lean = Wherever its answer differs, it is too { $is_low ->
    [yes] low
   *[no] high
}.

## Causes

reason-diagnosis = Likely cause: on all { $failures } of its failures, it acts just like a solution that { $fault }. { same-effect }
same-effect = If yours does not do that, look for other code with the same effect.
reason-resemblance = Possible cause: on { $explained } of its { $failures } failures, it acts like a solution that { $fault }. { same-effect }
circumstance-scope = { $is_among_small_cases ->
    [yes] Among the cases with no more shapes on their grids than the one below, it
   *[no] It
}
circumstance-verb = { $how ->
    [low] returns too little
    [high] returns too much
    [wrong] gives a wrong answer
    [crash] crashes
   *[any] fails
}
circumstance = { circumstance-scope } { circumstance-verb } only on cases with { $need }: on { $failed } of { $with } such cases, and on none of { $without } others.
circumstance-partial = Many such cases pass, so that is not the whole cause. Compare the details of the case below.
circumstance-second = All those failures are also on cases with { $need }. It passes all { $without } cases without that.
circumstance-enough = { circumstance-scope } { circumstance-verb } on { $failed } of the { $with } cases with { $need }.
circumstance-also = It also fails on { $failed } of the { $with } other cases with { $need }.
also-crashes = It also crashes on { $lines }, on { $count ->
    [one] 1 other case
   *[other] { $count } other cases
}.
also-verdict = It also gets the verdict "{ $verdict }" on { $count ->
    [one] 1 other case
   *[other] { $count } other cases
}.
culprit-missed = Look at { $name } (marked *): it adds to the answer, but the solution returns { $actual } with it and without it.
culprit-counted = It wrongly counts { $name } (marked *): with that one taken away, it rightly returns { $rest }.
culprit-miscounted = It counts { $counted } instead of { $worth } for { $name } (marked *).
culprit-unmatched = It does not see that { $second } fits { $first }.
culprit-mismatched = It takes { $second } and { $first } for the same shape, but no rotation makes them equal. Check how shapes are stored and compared.
gist-diagnosis = It acts as if it { $fault }
gist-circumstance = It fails on cases with { $need }

## Each fact follows "cases with".

fact-largest-size = N = { $count }
fact-smallest-size = N = { $count }
fact-size = N = { $count } or more
fact-odd-size = an odd N
fact-even-size = an even N

## Each change follows "if".

contrast = { $is_only_moved ->
    [yes] The position matters: the same case passes
   *[no] For comparison, it passes
} if { $change }.
item-at = the shape at { $place }
all-on-grid = everything in { $grid }
change-lower-id = { $name } has an id below { $id }
change-swap-ids = { $name } and { $other } swap their ids
change-no-id-gap = the ids run from 1 without a gap
change-size = N is { $size }
change-margin = a margin is added { $is_above ->
    [yes] above
   *[no] below
} and on the { $is_left ->
    [yes] left
   *[no] right
}, so that N is { $size }
change-move = { $name } is moved { $cells ->
    [one] one cell
   *[other] { $cells } cells
} { $direction ->
    [left] to the left
    [right] to the right
    [up] up
   *[down] down
}{ $leaves_edge ->
    [yes] , out of the { edge-left-behind }
   *[no] {""}
}
edge-left-behind = { $direction ->
    [left] last column
    [right] first column
    [up] last row
   *[down] top row
}
change-flip = { $name } is flipped
change-angle = { $quarters ->
    [1] a quarter turn clockwise
    [3] a quarter turn anticlockwise
   *[2] half a turn
}
change-turn = { $name } is rotated { change-angle }
change-turns = { $name } and { $other } are both rotated { change-angle }
change-shape = { $name } has another shape
change-shapes = { $name } and { $other } both have another shape
change-remove = { $name } is taken away
change-add = there is a piece
