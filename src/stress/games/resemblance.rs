//! The catalogued fault that predicts most of a solution's wrong answers.
//!
//! On small cases most mistakes give the same wrong answers: 0, or one too few. So failing on the same cases
//! as a fault shows little. It must predict the very answers, where such a plain guess does not.

use super::diagnose::{agrees, is_alike, is_worth_comparing};
use super::evidence::side_of;
use crate::messages::{Message, message};
use crate::model::{Behaviour, Case, Fault};
use crate::stress::explain::answers::numbers;
use crate::stress::{Trial, Verdict};
use std::collections::BTreeMap;

/// In percent: how many of the wrong answers that a fault predicts the solution must give.
const LEAST_RELIABILITY: usize = 75;
/// In percent: how many of the failures that the plain guess misses the fault must predict.
const LEAST_COVERAGE: usize = 50;
/// In percent: how many of the failures it must predict that are too low, or too high, as the shown one is.
/// A fault that predicts fewer mostly has the same trigger as the bug, and another cause.
const LEAST_SHARE: usize = 75;
const FEWEST_PREDICTED: usize = 8;

pub struct Resemblance<C: 'static> {
    pub fault: &'static Fault<C>,
    explained: usize,
    failures: usize,
}

impl<C: Case> Resemblance<C> {
    pub fn sentence(&self) -> Message {
        let Self { fault, explained, failures } = *self;
        message!("reason-resemblance", fault = fault.description(), explained, failures)
    }
}

/// With a circumstance that tells which cases fail, it is no feat to be off by the usual amount on them.
pub fn closest<C: Case>(
    trials: &[Trial<C>],
    shown: &Trial<C>,
    has_circumstance: bool,
) -> Option<Resemblance<C>> {
    let failures = trials.iter().filter(|trial| trial.verdict() != Verdict::Pass);
    let is_guessed = plain_guess(failures.clone().filter_map(numbers).collect(), has_circumstance);
    let is_hard = |trial: &Trial<C>| numbers(trial).is_some_and(|pair| !is_guessed(pair));
    let hard = failures.clone().filter(|trial| is_hard(trial)).count();

    let is_on_shown_side = |trial: &Trial<C>| side_of(trial) == side_of(shown);
    let on_side = failures.clone().filter(|trial| is_on_shown_side(trial)).count();

    let mut similar = Vec::new();
    for fault in C::FAULTS.iter().filter(|fault| agrees(fault, shown)) {
        let mut predicted = 0;
        let mut explained = 0;
        let mut hard_explained = 0;
        let mut on_side_explained = 0;
        for trial in trials.iter().filter(is_worth_comparing) {
            let behaviour = (fault.run)(&trial.record.case);
            if behaviour != Behaviour::Answers(trial.record.expected) {
                let is_explained = is_alike(behaviour, &trial.run.outcome);
                predicted += 1;
                explained += usize::from(is_explained);
                hard_explained += usize::from(is_explained && is_hard(trial));
                on_side_explained += usize::from(is_explained && is_on_shown_side(trial));
            }
        }
        if 100 * explained >= LEAST_RELIABILITY * predicted
            && 100 * hard_explained >= LEAST_COVERAGE * hard
            && 100 * on_side_explained >= LEAST_SHARE * on_side
            && hard_explained >= FEWEST_PREDICTED
        {
            similar.push(Resemblance { fault, explained, failures: failures.clone().count() });
        }
    }
    similar.into_iter().max_by_key(|it| it.explained)
}

/// Of the guesses "it returns k" and, if `may_be_offset`, "it is off by k", the one that fits most of these
/// wrong and right answers, as a test of whether it fits.
fn plain_guess(pairs: Vec<(i64, i64)>, may_be_offset: bool) -> impl Fn((i64, i64)) -> bool {
    let guesses = move |(actual, expected): (i64, i64)| {
        let offset = may_be_offset.then(|| ("off", actual.saturating_sub(expected)));
        [("returns", actual)].into_iter().chain(offset)
    };
    let mut counts = BTreeMap::new();
    for guess in pairs.into_iter().flat_map(guesses) {
        *counts.entry(guess).or_insert(0) += 1;
    }
    let best = counts.into_iter().max_by_key(|&(_, count)| count);
    move |pair| best.is_some_and(|(guess, _)| guesses(pair).any(|it| it == guess))
}
