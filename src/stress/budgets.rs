//! How much time and how many runs each step of a search may take.
//!
//! A time is the solution's own CPU time, unless it says otherwise. Most solutions need far less, and then
//! the result does not depend on the machine. The times for experiments grow with the executor's
//! [patience](super::Capabilities::patience), but for those of sampling and growth. The executor sets the memory
//! limit, and how long a solution may sleep.

use super::Verdict;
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
/// After so many repeats in a row, the cases under way are judged before any more are made.
pub const REPEATS_IN_A_ROW: usize = 32;
/// How many passed trials are kept as evidence for an explanation.
pub const PASSES_KEPT: usize = 3000;
/// The time for running those again with the trial calls that were skipped. The quick ones go first.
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

/// The time for each step in finding the cause of a failure.
#[derive(Clone, Copy, Default)]
pub struct ForCause {
    pub varied_cases: Duration,
    pub culprit_and_contrast: Duration,
    pub sweeps: Duration,
    pub circumstances: Duration,
    pub diagnosis: Duration,
}

const CAUSE: ForCause = ForCause {
    varied_cases: milliseconds(400),
    culprit_and_contrast: milliseconds(300),
    sweeps: milliseconds(800),
    circumstances: milliseconds(1000),
    diagnosis: milliseconds(1200),
};
/// If one run takes this long, the few that would fit show nothing, and so none is made. That is not so
/// for a timeout, whose experiments have a short limit of their own.
pub const TOO_SLOW_TO_PROBE: Duration = milliseconds(300);

pub fn for_cause(verdict: Verdict, is_too_slow: bool) -> ForCause {
    let none = ForCause::default();
    // Where each failure costs a whole limit and a new process, the steps that need many are left out.
    let after_overrun =
        ForCause { culprit_and_contrast: milliseconds(400), diagnosis: milliseconds(800), ..none };
    match verdict {
        Verdict::Timeout => after_overrun,
        _ if is_too_slow => none,
        Verdict::Memory => after_overrun,
        _ => CAUSE,
    }
}

/// The most varied cases that are run for a quick wrong answer or crash, and searched for a counterexample.
pub const VARIED_CASES: usize = 200;
pub const POSSIBLE_COUNTEREXAMPLES: usize = 500;
/// How often the best theory is chosen before the search is given up. One must be chosen twice to survive.
pub const THEORY_ROUNDS: usize = 12;
/// A theory is tested on so many failing cases. Each is changed in so many ways that take a need away, and in
/// so many that keep all.
pub const FAILURES_CHANGED: usize = 8;
pub const INTERVENTIONS: usize = 3;
pub const CONTROLS: usize = 10;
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
