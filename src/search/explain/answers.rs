//! What a solution's answers have in common, whatever the cases are like.
//!
//! This comes before any theory, since many files are unfinished, or wrong only in their last line.

use crate::messages::{Message, message};
use crate::problem::{Outcome, Trial, Verdict, is_same};
use serde_json::{Value, json};
use std::collections::HashSet;

/// Fewer trials than this, or fewer different right answers among them, have much in common by accident.
pub const FEWEST_TRIALS: usize = 10;
const FEWEST_ANSWERS: usize = 3;

/// The rule that gives every answer, as a sentence and, for most rules, as data.
pub fn rule(trials: &[Trial], is_neutral: bool) -> Option<(Message, Value)> {
    let returned: Vec<&Trial> = trials
        .iter()
        .filter(|it| it.run.outcome.has_returned() && it.case.expected().is_some())
        .collect();
    let cases = returned.len();
    if !is_varied(&returned) {
        return None;
    }
    // A case that has no answer to compare with can still refute this.
    let all: Vec<&Trial> = trials.iter().filter(|it| it.run.outcome.has_returned()).collect();
    if let Some(outcome) = common_outcome(&all) {
        let sentence =
            message!("answers-constant", value = outcome.returned_text()?, cases, is_neutral);
        let value = if let Outcome::Value(it) = outcome {
            it.clone()
        } else {
            outcome.returned_text().into()
        };
        return Some((sentence, json!({"kind": "constant", "value": value})));
    }

    let pairs: Vec<(i64, i64)> = returned.iter().map(|it| it.numbers()).collect::<Option<_>>()?;
    let &(actual, expected) = pairs.iter().find(|(_, expected)| *expected != 0)?;
    let offset = actual.checked_sub(expected)?;
    if pairs.iter().all(|&(actual, expected)| actual.checked_sub(expected) == Some(offset)) {
        let sentence = message!(
            "answers-offset",
            by = offset.unsigned_abs(),
            is_low = offset < 0,
            cases,
            is_neutral
        );
        return Some((sentence, json!({"kind": "offset", "value": offset})));
    }
    let factor = actual.checked_div(expected)?;
    if pairs.iter().all(|&(actual, expected)| expected.checked_mul(factor) == Some(actual)) {
        let sentence = message!("answers-factor", factor, cases, is_neutral);
        return Some((sentence, json!({"kind": "factor", "value": factor})));
    }

    let mut totals: Vec<_> = returned[0].case.totals().into_iter().enumerate().collect();
    for (trial, &(actual, _)) in returned.iter().zip(&pairs) {
        let own = trial.case.totals();
        totals.retain(|(at, _)| own[*at].value as i64 == actual);
        if totals.is_empty() {
            return None;
        }
    }
    Some((message!("answers-total", total = totals.remove(0).1.name, cases), Value::Null))
}

/// What is most striking about the wrong answers, where no rule gives them all.
pub fn oddity(trials: &[Trial], is_neutral: bool) -> Option<Message> {
    let wrong: Vec<&Trial> =
        trials.iter().filter(|trial| trial.verdict == Verdict::WrongAnswer).collect();
    if is_varied(&wrong)
        && let Some(outcome) = common_outcome(&wrong)
    {
        let value = outcome.returned_text()?;
        return Some(message!("answers-same-when-wrong", value, cases = wrong.len(), is_neutral));
    }

    let pairs: Vec<(i64, i64)> = trials.iter().filter_map(Trial::numbers).collect();
    let returned = trials.iter().filter(|trial| trial.run.outcome.has_returned());
    let answers = returned.map(|trial| trial.run.outcome.number());
    let most = answers.collect::<Option<Vec<_>>>()?.into_iter().max()?;
    let far_above =
        pairs.iter().filter(|&&(_, expected)| expected > most.max(most.saturating_mul(2)));
    // A solution that merely misses much has a highest answer too, but seldom gives it.
    let at_the_cap = far_above.clone().filter(|&&(actual, _)| actual == most).count();
    let is_capped = at_the_cap >= FEWEST_TRIALS && 2 * at_the_cap > far_above.clone().count();
    let expected = far_above.map(|&(_, expected)| expected).max()?;
    is_capped.then(|| message!("answers-capped", most, expected, is_neutral))
}

/// That it returns negative numbers, and no expected answer is one.
pub fn negative(trials: &[Trial], is_neutral: bool) -> Option<Message> {
    let count = trials.iter().filter_map(Trial::numbers).filter(|&(actual, _)| actual < 0).count();
    let expected = trials.iter().filter_map(|trial| trial.case.expected_number());
    if count == 0 || expected.clone().any(i64::is_negative) {
        return None;
    }
    if trials[0].case.totals().iter().any(|total| total.bounds_the_answer) {
        return Some(message!("answers-negative-count", count));
    }
    let cases = expected.count();
    (cases >= FEWEST_TRIALS).then(|| message!("answers-negative", count, cases, is_neutral))
}

/// That it returns more than there is to count, on the shown case or on half of those where it is wrong.
pub fn excess(shown: &Trial, trials: &[Trial]) -> Option<Message> {
    let exceeded = |trial: &Trial| {
        let (actual, _) = trial.numbers()?;
        let mut totals = trial.case.totals().into_iter();
        Some(totals.find(|it| it.bounds_the_answer && actual > it.value as i64)?.name)
    };
    let wrong = trials.iter().filter(|trial| trial.verdict == Verdict::WrongAnswer);
    let totals: Vec<Message> = wrong.clone().filter_map(exceeded).collect();
    let own = exceeded(shown);
    let total = own.as_ref().or(totals.first())?;
    let count = totals.iter().filter(|&other| other == total).count();
    (own.is_some() || count >= wrong.count() / 2)
        .then(|| message!("answers-impossible", total = total.clone(), count))
}

/// That every failure is a wrong number on one side of the right one.
pub fn lean(trials: &[Trial], is_neutral: bool) -> Option<Message> {
    let is_low = |trial: &Trial| trial.numbers().map(|(actual, expected)| actual < expected);
    let sides: Vec<bool> =
        trials.iter().filter(|it| !it.has_passed()).map(is_low).collect::<Option<_>>()?;
    let is_one_sided = sides.len() >= FEWEST_TRIALS && sides.iter().all(|&side| side == sides[0]);
    is_one_sided.then(|| message!("reason-lean", is_low = sides[0], is_neutral))
}

/// Where the solution's answer first differs from the right one: the indices that lead there, and both values.
pub fn first_difference(actual: &Value, expected: &Value) -> Option<(Vec<usize>, [Value; 2])> {
    if let (Value::Array(actual), Value::Array(expected)) = (actual, expected) {
        for (at, (actual, expected)) in actual.iter().zip(expected).enumerate() {
            if let Some((indices, values)) = first_difference(actual, expected) {
                return Some(([vec![at], indices].concat(), values));
            }
        }
    }
    (!is_same(actual, expected)).then(|| (Vec::new(), [actual.clone(), expected.clone()]))
}

fn is_varied(trials: &[&Trial]) -> bool {
    let answers: HashSet<_> = trials.iter().map(|it| it.case.expected()).collect();
    trials.len() >= FEWEST_TRIALS && answers.len() >= FEWEST_ANSWERS
}

fn common_outcome<'a>(trials: &[&'a Trial]) -> Option<&'a Outcome> {
    let first = &trials.first()?.run.outcome;
    trials.iter().all(|trial| trial.run.outcome == *first).then_some(first)
}
