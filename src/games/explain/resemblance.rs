//! The catalogued fault that predicts most of a solution's wrong answers.
//!
//! On small cases most mistakes give the same wrong answers: 0, or one too few. So failing on the same cases
//! as a fault shows little. It must predict the very answers, where such a plain guess does not.

use super::diagnose::{agrees, is_alike, is_worth_comparing};
use super::evidence::side_of;
use crate::games::model::{Behaviour, Case};
use crate::messages::{Message, message};
use crate::problem::{Trial, Verdict};
use std::collections::BTreeMap;

/// In percent: how many of the wrong answers that a fault predicts the solution must give.
const LEAST_RELIABILITY: usize = 75;
/// In percent: how many of the failures that the plain guess misses the fault must predict.
const LEAST_OF_HARD: usize = 50;
/// In percent: how many of the failures it must predict that are too low, or too high, as the shown one is.
/// A fault that predicts fewer mostly has the same trigger as the bug, and another cause.
const LEAST_OF_SHOWN_SIDE: usize = 75;
const FEWEST_PREDICTED: usize = 8;

/// What may be said of wrong answers without any knowledge of their cause.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Guess {
    OffBy(i64),
    Returns(i64),
}

/// The fault's name, and the sentence about it.
///
/// If a circumstance tells which cases fail, being off by the usual amount is a plain guess too.
pub fn closest<C: Case>(
    trials: &[Trial],
    shown: &Trial,
    has_circumstance: bool,
) -> Option<(&'static str, Message)> {
    let failures = trials.iter().filter(|trial| trial.verdict != Verdict::Pass);
    let mut counts = BTreeMap::new();
    for guess in failures.clone().flat_map(|trial| guesses(trial, has_circumstance)) {
        *counts.entry(guess).or_insert(0) += 1;
    }
    let (plain_guess, _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    let is_hard = |trial: &Trial| {
        trial.numbers().is_some() && !guesses(trial, has_circumstance).contains(&plain_guess)
    };
    let hard = failures.clone().filter(|trial| is_hard(trial)).count();

    let is_on_shown_side = |trial: &Trial| side_of(trial) == side_of(shown);
    let on_side = failures.clone().filter(|trial| is_on_shown_side(trial)).count();

    let mut similar = Vec::new();
    for fault in C::FAULTS.iter().filter(|fault| agrees(fault, shown)) {
        let mut is_refuted = false;
        let mut predicted = 0;
        let mut explained = 0;
        let mut hard_explained = 0;
        let mut on_side_explained = 0;
        for trial in trials.iter().filter(is_worth_comparing) {
            let behaviour = (fault.run)(trial.case.game::<C>());
            if behaviour != Behaviour::Answers(trial.case.game_answer()) {
                let is_explained = is_alike(behaviour, &trial.run.outcome);
                // A variant of the fault may differ on the other side, but not be right where it errs on this one.
                let side = match behaviour {
                    Behaviour::Answers(answer) => Some(answer.cmp(&trial.case.game_answer())),
                    _ => None,
                };
                is_refuted |= trial.verdict == Verdict::Pass && side == side_of(shown);
                predicted += 1;
                explained += usize::from(is_explained);
                hard_explained += usize::from(is_explained && is_hard(trial));
                on_side_explained += usize::from(is_explained && is_on_shown_side(trial));
            }
        }
        if !is_refuted
            && 100 * explained >= LEAST_RELIABILITY * predicted
            && 100 * hard_explained >= LEAST_OF_HARD * hard
            && 100 * on_side_explained >= LEAST_OF_SHOWN_SIDE * on_side
            && hard_explained >= FEWEST_PREDICTED
        {
            similar.push((fault, explained));
        }
    }
    let (fault, explained) = similar.into_iter().max_by_key(|&(_, explained)| explained)?;
    let failures = failures.count();
    let sentence = message!("reason-resemblance", fault = fault.description(), explained, failures);
    Some((fault.name, sentence))
}

/// The guesses that give this trial's wrong answer.
fn guesses(trial: &Trial, may_be_offset: bool) -> Vec<Guess> {
    let Some((actual, expected)) = trial.numbers() else { return Vec::new() };
    let mut guesses = vec![Guess::Returns(actual)];
    if may_be_offset {
        guesses.push(Guess::OffBy(actual.saturating_sub(expected)));
    }
    guesses
}
