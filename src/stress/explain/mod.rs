//! Finding out why a solution fails, by experiment.
//!
//! Real files have two bugs, or a variant of a known one, so no catalogue can name them all. Instead
//! the failing case is changed one step at a time until the solution is right (the [`contrast`]), and
//! fresh cases show what all its failures have in common (the [`circumstances`]). Both need nothing but
//! verdicts, so they work for any language. A name from the catalogue ([`diagnose`]), the [`place`] where
//! time goes and its [`growth`] are added where there is evidence for them.

mod changes;
mod circumstances;
mod contrast;
mod diagnose;
mod evidence;
mod growth;
mod place;

pub use circumstances::Circumstance;
pub use contrast::Contrast;
pub use growth::Growth;
pub use place::Place;

use super::lab::Lab;
use super::{Executor, Outcome, Trial, Verdict};
use crate::model::Case;
use std::cmp::Ordering;
use std::time::Duration;

/// The time for each of the three kinds of experiment.
const BUDGET: Duration = Duration::from_millis(300);
const BUDGET_AFTER_TIMEOUT: Duration = Duration::from_millis(400);

/// So many wrong answers that all lie on one side of the right one are no accident.
const ENOUGH_TO_LEAN: usize = 10;

/// What experiments have shown about a failure. Every part is true of the runs that were made.
#[derive(Debug)]
#[non_exhaustive]
pub struct Explanation<C: Case> {
    /// The nearest case on which the solution is right.
    pub contrast: Option<Contrast<C>>,
    /// What the failure needs, the sharpest first.
    pub circumstances: Vec<Circumstance>,
    /// What the failures have that lack those, which points to a second bug.
    pub another_bug: Option<Circumstance>,
    /// Whether every wrong answer was less than the right one, or every one greater.
    pub lean: Option<Ordering>,
    /// The name of the catalogued fault that the solution behaves exactly like.
    pub diagnosis: Option<&'static str>,
    /// Faults that explain the case that is shown, though not all that the solution does.
    pub resembles: Vec<&'static str>,
    /// Where the solution was when it ran out of time or memory.
    pub place: Option<Place>,
    /// How the time of a slow solution grows with N.
    pub growth: Option<Growth>,
}

impl<C: Case> Default for Explanation<C> {
    fn default() -> Self {
        Self {
            contrast: None,
            circumstances: Vec::new(),
            another_bug: None,
            lean: None,
            diagnosis: None,
            resembles: Vec::new(),
            place: None,
            growth: None,
        }
    }
}

pub fn explain<C: Case, E: Executor<C>>(
    lab: &mut Lab<'_, C, E>,
    shown: &Trial<C>,
) -> Result<Explanation<C>, E::Error> {
    let (case, mut explanation) = (&shown.record.case, Explanation::default());
    if lab.verdict == Verdict::Timeout && growth::is_merely_slow(lab, shown) {
        let (growth, longest) = growth::measure(lab, case)?;
        explanation.place = place::hot_spot(lab, longest.as_ref().unwrap_or(case))?;
        return Ok(Explanation { growth: Some(growth), ..explanation });
    }
    match lab.verdict {
        Verdict::Timeout => explanation.place = place::endless_loop(lab, case)?,
        Verdict::Memory if shown.run.line.is_none() => {
            explanation.place = place::hot_spot(lab, case)?
        }
        _ => {}
    }

    let budget = if lab.verdict == Verdict::Timeout { BUDGET_AFTER_TIMEOUT } else { BUDGET };
    lab.allow(budget);
    let right_neighbours = contrast::right_neighbours(lab, shown)?;
    lab.allow(budget);
    let mut evidence = circumstances::gather(lab, case)?;
    lab.allow(2 * budget);
    explanation.diagnosis = diagnose::exact_match(lab, shown)?;

    evidence.catch_up(lab.trials());
    if explanation.diagnosis.is_none() {
        explanation.resembles = diagnose::resemblances(lab.trials(), shown);
    }
    let theory = circumstances::best_theory(&evidence);
    explanation.contrast = contrast::nearest(right_neighbours, &theory, &evidence);
    (explanation.circumstances, explanation.another_bug) = theory.claims(&evidence);
    Ok(Explanation { lean: lean(lab.trials()), ..explanation })
}

fn lean<C: Case>(trials: &[Trial<C>]) -> Option<Ordering> {
    let side = |trial: &Trial<C>| match trial.run.outcome {
        Outcome::Answer(answer) => Some(answer.cmp(&trial.record.expected.into())),
        _ => None,
    };
    let sides: Vec<_> =
        trials.iter().filter(|it| it.verdict() != Verdict::Pass).map(side).collect();
    sides
        .first()
        .copied()?
        .filter(|&first| sides.len() >= ENOUGH_TO_LEAN && sides.iter().all(|&it| it == Some(first)))
}
