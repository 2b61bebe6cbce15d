//! How much time and how many runs each step of a search may take.
//!
//! A time is the solution's own CPU time, unless it says otherwise. Most solutions need far less, and then
//! the result does not depend on the machine.

use std::ops::RangeInclusive;
use std::time::Duration;

const fn milliseconds(count: u64) -> Duration {
    Duration::from_millis(count)
}

// Searching

/// The judge's limit for one case.
pub const TIME_LIMIT: Duration = milliseconds(10_000);
/// Cases first run under this limit, so that a hang is noticed at once.
pub const SHORT_LIMIT: Duration = milliseconds(400);
/// After a suspect is cleared, the short limit grows to this many times the slowest case that has passed.
pub const SHORT_LIMIT_MARGIN: u32 = 4;
/// How many passed trials are kept as evidence for an explanation.
pub const PASSES_KEPT: usize = 3000;
/// How many of those the executor may run again to look for warnings, and how quick they must be.
pub const PASSES_RUN_AGAIN: usize = 40;
pub const QUICK_PASS: Duration = milliseconds(40);

// Confirming

/// A failure that is quicker than this is run so many times in all, to tell a flaky one more surely.
pub const QUICK_FAILURE: Duration = milliseconds(200);
pub const CONFIRMING_RUNS: usize = 3;

// Any experiment

/// The limit for one experiment on a timeout, where each failure costs all of it, and for any other.
pub const TIMEOUT_EXPERIMENT_LIMIT: Duration = milliseconds(100);
pub const EXPERIMENT_LIMIT: Duration = milliseconds(2000);
/// On a busy machine, a step may take this many times its budget on the wall clock.
pub const WALL_CLOCK_FACTOR: u32 = 4;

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

/// The time for each step in finding the cause of a failure in a game.
#[derive(Clone, Copy)]
pub struct ForCause {
    pub contrast: Duration,
    pub circumstances: Duration,
    pub diagnosis: Duration,
}

pub const CAUSE: ForCause = ForCause {
    contrast: milliseconds(300),
    circumstances: milliseconds(600),
    diagnosis: milliseconds(600),
};
/// If one run takes this long, the few that would fit show nothing, and so none is made.
pub const TOO_SLOW_TO_PROBE: Duration = milliseconds(300);
pub const NO_TIME: ForCause =
    ForCause { contrast: Duration::ZERO, circumstances: Duration::ZERO, diagnosis: Duration::ZERO };
pub const CAUSE_OF_TIMEOUT: ForCause = ForCause {
    contrast: milliseconds(400),
    circumstances: milliseconds(400),
    diagnosis: milliseconds(800),
};

/// A theory is tested so many times. Each round runs fresh cases, and counterexamples to each condition.
pub const ROUNDS: usize = 4;
pub const FRESH_PER_ROUND: usize = 100;
pub const COUNTEREXAMPLES: usize = 40;
/// How many cases may be drawn to find one counterexample.
pub const DRAWS_PER_COUNTEREXAMPLE: usize = 10;
/// Those numbers are for grids of up to so many cells. Larger ones get fewer in proportion.
pub const CELLS_FOR_ALL_PROBES: usize = 100;
/// How many small cases may be run to tell the catalogued faults apart.
pub const DIAGNOSIS_PROBES: usize = 300;

// A game's plan

/// Where the smallest size has more cases than this, a sample of so many is tried.
pub const SMALLEST_CASES: usize = 1600;
/// Sizes, and how many fresh cases each strategy makes at them.
pub const FRESH_CASES: [(RangeInclusive<usize>, u64); 2] = [(0..=8, 80), (9..=20, 8)];
/// A plan for only some sizes is topped up until it has about a full plan's cases or cells.
pub const FULL_PLAN_CASES: usize = 2500;
pub const FULL_PLAN_CELLS: usize = 400_000;
