//! How much time and how many runs each step of a search may take.
//!
//! A time is the solution's own CPU time, unless it says otherwise. Most solutions need far less, and then
//! the result does not depend on the machine. The times for experiments grow with the executor's
//! [factor](super::Capabilities::time_factor), but for those of sampling and growth. The executor sets the memory
//! limit, and how long a solution may sleep.

use std::time::Duration;

const fn milliseconds(count: u64) -> Duration {
    Duration::from_millis(count)
}

// Searching

/// What a search takes at most on the clock, unless the user says otherwise. [`super::schedule`] shares it out.
pub const SEARCH: Duration = milliseconds(5000);
/// The time for a reference to check an answer that is known already.
pub const CHECKING: Duration = milliseconds(2000);
/// Cases first run under this limit, so that a hang is noticed at once.
pub const SHORT_LIMIT: Duration = milliseconds(400);
/// The same for the largest cases, unless a race has foreseen a timeout.
pub const SHORT_LIMIT_WHEN_LARGE: Duration = milliseconds(2000);
/// After a suspect is cleared, the short limit grows to this many times the slowest case that has passed.
pub const SHORT_LIMIT_MARGIN: u32 = 4;
/// After so many repeats in a row, the cases under way are judged before any more are made.
pub const REPEATS_IN_A_ROW: usize = 32;
/// After so many, a stage is taken to have no other cases.
pub const REPEATS_AT_THE_END: usize = 400;
/// How many changes of promising cases are run before the larger cases.
pub const MUTANTS: usize = 1500;
/// The least and the most time for cases that the reference has not answered yet.
pub const LATE_ANSWERS: [Duration; 2] = [milliseconds(300), milliseconds(2000)];
/// The least time for a race, and the limit for one of its runs.
pub const RACE: Duration = milliseconds(900);
pub const RACE_LIMIT: Duration = milliseconds(300);
/// The least time for checking the arithmetic on the cases that have no answer.
pub const OVERFLOWS: Duration = milliseconds(300);
/// The time for running the passed cases again with the trial calls that were skipped. The quick ones go first.
pub const AS_WRITTEN: Duration = milliseconds(5000);
pub const QUICK_PASS: Duration = milliseconds(40);

// Confirming

/// A failure that is quicker than this is run so many times in all, to tell a flaky one more surely.
/// It also gets the longer time for shrinking.
pub const QUICK_FAILURE: Duration = milliseconds(200);
pub const CONFIRMING_RUNS: usize = 3;

// Any experiment

/// The limit for one experiment on a timeout, where each failure costs all of it, and for any other.
pub const TIMEOUT_EXPERIMENT_LIMIT: Duration = milliseconds(100);
pub const EXPERIMENT_LIMIT: Duration = milliseconds(2000);
/// On a busy machine, a step may take this many times its budget on the wall clock.
pub const WALL_CLOCK_FACTOR: u32 = 8;

// Shrinking

/// For trying the smallest cases, and again for the shrinker.
pub const SHRINKING: Duration = milliseconds(8000);
/// The same two, where each run that fails is slow.
pub const SLOW_SMALLEST_CASES: Duration = milliseconds(1500);
pub const SLOW_SHRINKING: Duration = milliseconds(1000);

// Explaining

/// How long a solution runs while its stack is sampled.
pub const SAMPLING: Duration = milliseconds(1200);
/// Growth is measured up to the first run that takes the first of these. No run may take the second.
pub const GROWTH_LONG_ENOUGH: Duration = milliseconds(300);
pub const GROWTH_LIMIT: Duration = milliseconds(3000);

/// The time for the varied cases that are run for a quick wrong answer or crash, and the most of them.
pub const VARIED: Duration = milliseconds(400);
pub const VARIED_CASES: usize = 200;
/// If one run takes this long, the few that would fit show nothing, and so none is made.
pub const TOO_SLOW_TO_PROBE: Duration = milliseconds(300);
