//! Finding out why a solution fails, by experiment.
//!
//! Some things can be learnt about any problem: the [`place`] where the time goes, its [`growth`] with the
//! size, and whether the wrong answers are all too low or too high. The rest comes from the problem's own
//! [`CaseSource::find_cause`]; for the games, that is `games/cause.rs`.

mod claims;
mod growth;
mod place;

pub use claims::{AnotherBug, Circumstance, Contrast, Explanation};
pub use growth::{Growth, is_tiny};
pub use place::Place;

use super::experiments::Experiments;
use super::source::{CaseSource, Input};
use super::{Executor, Outcome, Trial, Verdict};
use std::cmp::Ordering;

/// So many wrong answers that all lie on one side of the right one are no accident.
const ENOUGH_FOR_A_BIAS: usize = 10;

pub fn explain<C: Input, S: CaseSource<C>, E: Executor<C>>(
    experiments: &mut Experiments<'_, C, S, E>,
    shown: &Trial<C>,
) -> Result<Explanation<C>, E::Error> {
    let case = &shown.record.case;
    // A slow solution fails because the case is large, so there is no other cause to look for.
    if growth::is_merely_slow(shown, experiments.trials(), experiments.options.time_limit) {
        let (growth, slow_enough) = growth::measure(experiments, case)?;
        let place = place::hot_spot(experiments.executor, slow_enough.as_ref().unwrap_or(case))?;
        return Ok(Explanation { growth: Some(growth), place, ..Explanation::default() });
    }

    let place = match shown.verdict() {
        Verdict::Timeout => place::endless_loop(experiments.executor, case)?,
        Verdict::Memory if shown.run.line.is_none() => place::hot_spot(experiments.executor, case)?,
        _ => None,
    };
    let cause = S::find_cause(experiments, shown)?;
    Ok(Explanation { place, lean: bias(experiments.trials()), ..cause })
}

/// The side of the right answer on which every wrong one lies, if all failures are wrong numbers.
fn bias<C: Input>(trials: &[Trial<C>]) -> Option<Ordering> {
    let mut sides = Vec::new();
    for trial in trials.iter().filter(|trial| trial.verdict() != Verdict::Pass) {
        let Outcome::Answer(answer) = trial.run.outcome else { return None };
        let expected: serde_json::Value = trial.record.expected.clone().into();
        sides.push(answer.cmp(&expected.as_i64()?));
    }
    let is_one_sided =
        sides.len() >= ENOUGH_FOR_A_BIAS && sides.iter().all(|&side| side == sides[0]);
    is_one_sided.then(|| sides[0])
}
