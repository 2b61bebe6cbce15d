//! Finding out why a solution fails, by experiment.
//!
//! Real files have two bugs, or a variant of a known one, so no catalogue can name them all. Instead
//! the failing case is changed one step at a time until the solution is right (the [`contrast`]), and
//! fresh cases show what all its failures have in common (the [`circumstances`]). Both need nothing but
//! verdicts, so they work for any language. A name from the catalogue ([`diagnose`]), the [`place`] where
//! time goes and its [`growth`] are added where there is evidence for them.

mod another_bug;
mod changes;
mod circumstances;
mod contrast;
mod diagnose;
mod evidence;
mod growth;
mod place;

pub use another_bug::AnotherBug;
pub use circumstances::Circumstance;
pub use contrast::Contrast;
pub use growth::Growth;
pub use place::Place;

use super::lab::Lab;
use super::{Executor, Outcome, Trial, Verdict};
use crate::model::Case;
use std::cmp::Ordering;
use std::time::Duration;

/// The solution's time for the contrast. The longer experiments may take twice as much each. Most
/// solutions need less, and then the result does not depend on the machine.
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
    /// Failures that those do not account for.
    pub another_bug: Option<AnotherBug>,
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
    // Where one run takes longer than that, the few that fit would show nothing.
    let is_affordable = lab.verdict == Verdict::Timeout || shown.run.time < budget;
    let budget = if is_affordable { budget } else { Duration::ZERO };
    lab.allow(budget);
    let right_neighbours = contrast::right_neighbours(lab, shown)?;
    lab.allow(if lab.verdict == Verdict::Timeout { budget } else { 2 * budget });
    let mut evidence = circumstances::gather(lab, case)?;
    lab.allow(2 * budget);
    explanation.diagnosis = diagnose::exact_match(lab, shown)?;

    evidence.catch_up(lab.trials());
    let theory = circumstances::best_theory(&evidence);
    if explanation.diagnosis.is_none() {
        let own = evidence.rows.iter().filter(|row| !theory.sets_aside(row));
        let trials: Vec<_> = own.map(|row| &lab.trials()[row.trial]).collect();
        explanation.resembles = diagnose::resemblances(&trials, shown);
    }
    explanation.contrast = contrast::nearest(right_neighbours, &shown.record, &theory, &evidence);
    explanation.circumstances = theory.claims(&evidence);
    let likest = C::FAULTS.iter().find(|it| explanation.resembles.first() == Some(&it.name));
    if explanation.diagnosis.is_none() {
        explanation.another_bug =
            another_bug::find(lab.trials(), lab.verdict, &theory, &evidence, likest);
    }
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
