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
    let (options, mut verdicts) = (RunOptions::within(time_limit), Vec::new());
    executor.run_each(cases.iter().cloned().map(Record::of), options, |trial| {
        progress();
        verdicts.push(trial.verdict());
        ControlFlow::Continue(())
    })?;

    let mut failures: Vec<(usize, Verdict)> =
        verdicts.into_iter().enumerate().filter(|&(_, verdict)| verdict != Verdict::Pass).collect();
    // One failure that repeats in an isolated run shows that the solution is wrong.
    for (position, verdict) in &mut failures {
        let case = &cases[*position];
        if executor.run(case, options.for_report())?.outcome.verdict(case.solve()) != Verdict::Pass
        {
            break;
        }
        *verdict = Verdict::Flaky;
    }
    Ok(failures)
}
