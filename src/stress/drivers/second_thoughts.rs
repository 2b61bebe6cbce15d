//! Running a case again where the first run may not have been fair to the solution.
//!
//! A crash may be of our own making: the stack may be smaller than the judge's, or a trial call that
//! we skipped may have been needed. So a crash is tried again without each of those before it counts.

use super::{Remarks, Setup};
use crate::model::{Case, Record};
use crate::stress::{Cause, Outcome, Run, RunOptions, Verdict, Warning};

/// Runs one case through `run_with`, more than once if need be.
pub fn run_fairly<E>(
    remarks: &Remarks,
    options: RunOptions,
    mut run_with: impl FnMut(Setup, RunOptions) -> Result<Run, E>,
) -> Result<Run, E> {
    let (setup, carries_state) = {
        let known = remarks.known();
        (known.setup, known.carries_state)
    };
    let options = RunOptions { is_isolated: options.is_isolated || carries_state, ..options };
    let mut run = run_with(setup, options)?;
    if options.is_hasty {
        return Ok(run);
    }

    let alone = RunOptions { is_isolated: true, ..options };
    if may_be_overflow(&run) && !setup.has_big_stack {
        let roomy = run_with(Setup { has_big_stack: true, ..setup }, alone)?;
        if roomy.outcome.has_returned() {
            // Only an overflow that repeats in a process of its own shows the need.
            let is_needed = options.is_isolated || may_be_overflow(&run_with(setup, alone)?);
            remarks.known().setup.has_big_stack |= is_needed;
        }
        // A recursion that eats all memory on a big stack is still an endless one.
        if roomy.outcome != Outcome::OutOfMemory {
            run = roomy;
        }
    }
    let has_trial_calls = remarks.known().has_trial_calls;
    if matches!(run.outcome, Outcome::Crash(_)) && has_trial_calls && !setup.runs_trial_calls {
        let whole = run_with(Setup { runs_trial_calls: true, ..setup }, alone)?;
        if whole.outcome.has_returned() && !run_with(setup, alone)?.outcome.has_returned() {
            remarks.known().setup.runs_trial_calls = true;
            run = whole;
        }
    }
    Ok(run)
}

/// An interpreter whose own stack overflows dies of a signal, without a word.
fn may_be_overflow(run: &Run) -> bool {
    matches!(&run.outcome, Outcome::Crash(it) if matches!(it.cause, Cause::StackOverflow | Cause::Signal))
}

/// What the remarks warn of, and whether the trial calls that were skipped would break a `passed` case.
/// `run_with` gives `None` for a solution that cannot be called.
pub fn warnings<C: Case>(
    remarks: &Remarks,
    passed: &[Record<C>],
    mut run_with: impl FnMut(Setup, &C) -> Option<Outcome>,
) -> Vec<Warning> {
    let (setup, has_trial_calls) = {
        let known = remarks.known();
        (known.setup, known.has_trial_calls)
    };
    let mut suspects = passed.iter().filter(|_| has_trial_calls && !setup.runs_trial_calls);
    let broken = suspects.find_map(|record| {
        match run_with(Setup { runs_trial_calls: true, ..setup }, &record.case) {
            Some(outcome) if outcome.verdict(record.expected) == Verdict::Pass => None,
            Some(outcome) if outcome.has_returned() => Some(Warning::TrialCallChangesState),
            _ => Some(Warning::TrialCallFails),
        }
    });
    broken.into_iter().chain(remarks.warnings()).collect()
}
