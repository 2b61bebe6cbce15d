//! From a first failure to the one that is reported: confirmed, shrunk and diagnosed.

use super::Verdict;
use super::diagnose::diagnose;
use super::hunt::Trial;
use crate::corpus::subject::Subject;
use crate::fault::Fault;
use crate::runner::{Limits, Run, Solution};
use crate::{Case, Record};
use std::time::{Duration, Instant};

/// A failure that is this quick is repeated several times, to tell a flaky one more surely.
const QUICK: Duration = Duration::from_millis(200);
const REPEATS: usize = 3;

/// The limit for each trial while a timeout is shrunk, and the time for all of them.
pub const HASTY_LIMIT: Duration = Duration::from_millis(150);
const SLOW_BUDGET: Duration = Duration::from_secs(2);
/// For other failures, which nearly always finish shrinking long before.
const BUDGET: Duration = Duration::from_secs(20);

pub struct Failure<C: 'static> {
    pub verdict: Verdict,
    pub record: Record<C>,
    pub run: Run,
    /// What the solution printed on this case.
    pub output: String,
    pub diagnosis: Option<&'static Fault<C>>,
}

pub fn settle<C: Subject>(
    solution: &Solution,
    limits: Limits,
    first: Trial<C>,
    may_shrink: bool,
) -> anyhow::Result<Failure<C>> {
    let afresh = |record: &Record<C>| -> anyhow::Result<Failure<C>> {
        let (run, output) = solution.run_afresh(record.case.grids(), limits)?;
        Ok(Failure {
            verdict: Verdict::of(&run.ending, record.expected),
            record: record.clone(),
            run,
            output,
            diagnosis: None,
        })
    };
    let smaller = |verdict| -> anyhow::Result<Option<Failure<C>>> {
        let case = if may_shrink {
            shrink(solution, limits, &first.record.case, verdict)?
        } else {
            first.record.case.clone()
        };
        let confirmed =
            (case != first.record.case).then(|| afresh(&Record::of(case))).transpose()?;
        Ok(confirmed.filter(|failure| failure.verdict == verdict))
    };

    // Each timeout costs the whole limit, so only the case that will be shown is confirmed.
    let is_timeout = first.verdict() == Verdict::Timeout;
    let mut failure = match if is_timeout { smaller(Verdict::Timeout)? } else { None } {
        Some(failure) => failure,
        None => afresh(&first.record)?,
    };
    for _ in 1..REPEATS {
        if failure.verdict != Verdict::Pass && failure.run.time < QUICK {
            failure = afresh(&failure.record)?;
        }
    }
    if failure.verdict == Verdict::Pass {
        return Ok(Failure {
            verdict: Verdict::Flaky,
            run: first.run,
            output: String::new(),
            ..failure
        });
    }
    if !is_timeout {
        failure = smaller(failure.verdict)?.unwrap_or(failure);
    }
    failure.diagnosis = diagnose(solution, limits, &failure)?;
    Ok(failure)
}

fn shrink<C: Case>(
    solution: &Solution,
    limits: Limits,
    case: &C,
    verdict: Verdict,
) -> anyhow::Result<C> {
    let (limits, budget) = match verdict {
        Verdict::Timeout => (limits.hasty(HASTY_LIMIT), SLOW_BUDGET),
        Verdict::Memory => (limits, SLOW_BUDGET),
        _ => (limits, BUDGET),
    };
    let (start, mut session, mut error) = (Instant::now(), solution.session(), None);
    let is_over = || start.elapsed() > budget;
    let small = case.clone().shrunk(&mut |case| {
        let run = (!is_over())
            .then(|| session.run(case.grids(), limits, &is_over))?
            .map_err(|cause| error = Some(cause))
            .ok()?;
        Some(Verdict::of(&run.ending, case.solve()) == verdict)
    });
    error.filter(|error| !error.is::<crate::runner::Stop>()).map_or(Ok(small), Err)
}
