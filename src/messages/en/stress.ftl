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
stage-large = large and slow cases
stage-more = more fresh cases
crash-stack-overflow = stack overflow: the recursion is too deep
crash-out-of-bounds = a bounds check fired: an index lies outside its array or container
crash-exit = the process ended with exit code { $code } before it gave an answer

## The library's `check`.

check-wrong = the solver and the oracle differ: it answers { $actual }, and the answer is { $expected }
check-panicked = the solver { $panic }
