//! Which cases of a set catch a user's solution.

use crate::model::{Case, Record};
use crate::stress::{Executor, RunOptions, Verdict};
use std::ops::ControlFlow;
use std::time::Duration;

/// The position and the verdict of each case on which the solution fails. `progress` hears of
/// every case that has been run.
pub fn catchers<C: Case, E: Executor<C>>(
    executor: &mut E,
    cases: &[C],
    time_limit: Duration,
    mut progress: impl FnMut(),
) -> Result<Vec<(usize, Verdict)>, E::Error> {
    let (options, mut failures) = (RunOptions::within(time_limit), Vec::new());
    let mut positions = 0..;
    executor.run_each(cases.iter().cloned().map(Record::of), options, |trial| {
        progress();
        failures
            .extend(positions.next().zip(Some(trial).filter(|it| it.verdict() != Verdict::Pass)));
        ControlFlow::Continue(())
    })?;

    // One failure that repeats in an isolated run shows that the solution is wrong.
    let (mut catchers, mut is_wrong) = (Vec::new(), false);
    for (position, trial) in failures {
        let (case, verdict) = (&trial.record.case, trial.verdict());
        is_wrong = is_wrong
            || executor.run(case, options.for_report())?.outcome.verdict(case.oracle())
                != Verdict::Pass;
        if is_wrong {
            catchers.push((position, verdict));
        } else if matches!(verdict, Verdict::WrongAnswer | Verdict::Crash)
            && !executor.blames_reuse(&trial, options)?
        {
            catchers.push((position, Verdict::Flaky));
        }
    }
    Ok(catchers)
}
