//! How a user's solution fares on each case of a set.

use crate::problem::{Problem, TestCase, Trial, Verdict};
use crate::search::{Executor, RunOptions};
use anyhow::Result;
use std::ops::ControlFlow;
use std::time::Duration;

/// When a solution has shown enough, so that the other cases are not run.
#[derive(Clone, Copy)]
pub struct Enough {
    /// Each costs the whole limit.
    pub timeouts: usize,
    /// The solution's own time on all cases together.
    pub time: Duration,
}

impl Enough {
    pub const USUAL: Self = Self { timeouts: 2, time: Duration::MAX };
}

/// One solution on one case.
#[derive(Clone, Copy)]
pub struct TimedVerdict {
    pub verdict: Verdict,
    pub time: Duration,
}

/// A cell for each case in turn, up to the last that was run. `progress` hears of each.
pub fn run_all(
    problem: &dyn Problem,
    executor: &mut dyn Executor,
    cases: &[TestCase],
    time_limit: Duration,
    enough: Enough,
    progress: &mut dyn FnMut(),
) -> Result<Vec<TimedVerdict>> {
    // A set is small, so skipping a file's trial calls is not worth the risk that it needs them.
    let options = RunOptions { is_as_written: true, ..RunOptions::within(time_limit) };
    let mut trials = Vec::new();
    let mut timeouts = 0;
    let mut time_left = enough.time;
    executor.run_each(problem, &mut cases.iter().cloned(), options, &mut |trial, _| {
        progress();
        timeouts += usize::from(trial.verdict == Verdict::Timeout);
        time_left = time_left.saturating_sub(trial.run.time);
        trials.push(trial);
        if timeouts < enough.timeouts && !time_left.is_zero() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })?;

    // One failure that repeats in an isolated run shows that the solution is wrong.
    let (mut cells, mut is_wrong) = (Vec::new(), false);
    for trial in trials {
        let mut cell = TimedVerdict { verdict: trial.verdict, time: trial.run.time };
        if cell.verdict != Verdict::Pass && !is_wrong {
            let case = problem.confirm(trial.case.clone());
            let run = executor.run(&case, options.for_report())?;
            let again = Trial::judged(problem, case, run);
            is_wrong = again.verdict != Verdict::Pass;
            let may_be_flaky =
                !is_wrong && matches!(cell.verdict, Verdict::WrongAnswer | Verdict::Crash);
            cell = TimedVerdict { verdict: again.verdict, time: again.run.time };
            if may_be_flaky && !executor.blames_reuse(&trial, options)? {
                cell.verdict = Verdict::Flaky;
            }
        }
        cells.push(cell);
    }
    // Timeouts that were cleared are no reason to stop.
    if !is_wrong && cells.len() < cases.len() && !time_left.is_zero() {
        let enough = Enough { time: time_left, ..enough };
        cells.extend(run_all(
            problem,
            executor,
            &cases[cells.len()..],
            time_limit,
            enough,
            progress,
        )?);
    }
    Ok(cells)
}
