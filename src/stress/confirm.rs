//! From a first failure to the one that is reported.
//!
//! A right solution must never be called wrong, so the case that is shown has always failed in an
//! isolated run under the full limits. Shrinking may use quicker runs, since they only steer.

use super::diagnose::diagnose;
use super::{Executor, Run, RunOptions, Trial, Verdict};
use crate::model::{Case, Record};
use crate::shrink::Shrinker;
use std::time::Duration;

/// A failure that is this quick is repeated several times, to tell a flaky one more surely.
const QUICK: Duration = Duration::from_millis(200);
const REPEATS: usize = 3;

/// The limit for each trial while a timeout is shrunk, and the time for all of them.
pub const HASTY_LIMIT: Duration = Duration::from_millis(150);
const SLOW_BUDGET: Duration = Duration::from_secs(2);
/// For other failures, which nearly always finish shrinking long before.
const BUDGET: Duration = Duration::from_secs(20);

/// A confirmed failure.
#[derive(Debug)]
#[non_exhaustive]
pub struct Failure<C: Case> {
    /// How the solution fails.
    pub verdict: Verdict,
    /// The smallest case that was found to fail so.
    pub record: Record<C>,
    /// What the solution did on that case.
    pub run: Run,
    /// The case of the plan that failed first.
    pub original: Record<C>,
    /// The name of the catalogued fault that the solution behaves exactly like, if any.
    pub diagnosis: Option<&'static str>,
}

/// Confirms, shrinks and diagnoses the `first` failure of a search.
pub fn confirm<C: Case, E: Executor<C>>(
    executor: &mut E,
    options: RunOptions,
    first: Trial<C>,
    may_shrink: bool,
) -> Result<Failure<C>, E::Error> {
    let original = first.record.clone();
    // Each timeout costs the whole limit, so only the case that will be shown is confirmed.
    let is_timeout = first.verdict() == Verdict::Timeout;
    let small = if may_shrink && is_timeout { shrunk(executor, options, &first)? } else { None };
    let mut shown = match small {
        Some(trial) => trial,
        None => isolated(executor, options, original.clone())?,
    };
    for _ in 1..REPEATS {
        if shown.verdict() != Verdict::Pass && shown.run.time < QUICK {
            shown = isolated(executor, options, shown.record)?;
        }
    }
    if shown.verdict() == Verdict::Pass {
        let (record, run) = (shown.record, first.run);
        return Ok(Failure { verdict: Verdict::Flaky, record, run, original, diagnosis: None });
    }
    if may_shrink && !is_timeout {
        shown = shrunk(executor, options, &shown)?.unwrap_or(shown);
    }
    let diagnosis = diagnose(executor, options, &shown)?;
    Ok(Failure {
        verdict: shown.verdict(),
        record: shown.record,
        run: shown.run,
        original,
        diagnosis,
    })
}

fn isolated<C: Case, E: Executor<C>>(
    executor: &mut E,
    options: RunOptions,
    record: Record<C>,
) -> Result<Trial<C>, E::Error> {
    Ok(Trial { run: executor.run(&record.case, options.for_report())?, record })
}

/// An isolated run of a smaller case with the same verdict, if shrinking finds one.
fn shrunk<C: Case, E: Executor<C>>(
    executor: &mut E,
    options: RunOptions,
    failed: &Trial<C>,
) -> Result<Option<Trial<C>>, E::Error> {
    let verdict = failed.verdict();
    let (trial_options, budget) = match verdict {
        Verdict::Timeout => (options.hasty(HASTY_LIMIT), SLOW_BUDGET),
        Verdict::Memory => (options, SLOW_BUDGET),
        _ => (options, BUDGET),
    };
    let (deadline, mut shrinker) =
        (executor.clock() + budget, Shrinker::new(failed.record.case.clone()));
    while let Some(case) = shrinker.propose().filter(|_| executor.clock() <= deadline) {
        if executor.run(&case, trial_options)?.outcome.verdict(case.solve()) == verdict {
            shrinker.accept(case);
        }
    }
    let small = shrinker.best().clone();
    if small == failed.record.case {
        return Ok(None);
    }
    let confirmed = isolated(executor, options, Record::of(small))?;
    Ok((confirmed.verdict() == verdict).then_some(confirmed))
}
