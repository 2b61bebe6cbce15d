//! What a solution's answers have in common, whatever the cases are like.
//!
//! This comes before any theory, since many files are unfinished, or wrong only in their last line.

use crate::messages::{Message, message};
use crate::stress::source::Input;
use crate::stress::{Outcome, Trial, Verdict, is_same};
use serde_json::Value;
use std::cmp::Ordering;
use std::collections::HashSet;

/// Fewer trials than this, or fewer different right answers among them, have much in common by accident.
pub const FEWEST_TRIALS: usize = 10;
const FEWEST_ANSWERS: usize = 3;

/// A rule that gives every answer of a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// It always returns this.
    Constant(Outcome),
    /// It returns the right answer plus this.
    Offset(i64),
    /// It returns the right answer times this.
    Factor(i64),
}

/// The rule that gives every answer, as a sentence. Most rules are also a [`Pattern`].
pub fn rule<C: Input>(trials: &[Trial<C>], has_rival: bool) -> Option<(Message, Option<Pattern>)> {
    let returned: Vec<&Trial<C>> =
        trials.iter().filter(|it| it.run.outcome.has_returned() && is_compared(it)).collect();
    let cases = returned.len();
    if !is_varied(&returned) {
        return None;
    }
    // A case that has no answer to compare with can still refute this.
    let all: Vec<&Trial<C>> = trials.iter().filter(|it| it.run.outcome.has_returned()).collect();
    if let Some(outcome) = common_outcome(&all) {
        let sentence =
            message!("answers-constant", value = outcome.returned_text()?, cases, has_rival);
        return Some((sentence, Some(Pattern::Constant(outcome.clone()))));
    }

    let pairs: Vec<(i64, i64)> = returned.iter().map(|it| numbers(it)).collect::<Option<_>>()?;
    let &(actual, expected) = pairs.iter().find(|(_, expected)| *expected != 0)?;
    let offset = actual.checked_sub(expected)?;
    if pairs.iter().all(|&(actual, expected)| actual.checked_sub(expected) == Some(offset)) {
        let sentence = message!(
            "answers-offset",
            by = offset.unsigned_abs(),
            is_low = offset < 0,
            cases,
            has_rival
        );
        return Some((sentence, Some(Pattern::Offset(offset))));
    }
    let factor = actual.checked_div(expected)?;
    if pairs.iter().all(|&(actual, expected)| expected.checked_mul(factor) == Some(actual)) {
        return Some((
            message!("answers-factor", factor, cases, has_rival),
            Some(Pattern::Factor(factor)),
        ));
    }

    let mut totals: Vec<_> = returned[0].record.case.totals().into_iter().enumerate().collect();
    for (trial, &(actual, _)) in returned.iter().zip(&pairs) {
        let own = trial.record.case.totals();
        totals.retain(|(at, _)| own[*at].value as i64 == actual);
        if totals.is_empty() {
            return None;
        }
    }
    Some((message!("answers-total", total = totals.remove(0).1.name, cases), None))
}

/// What is most striking about the wrong answers, where no rule gives them all.
pub fn oddity<C: Input>(trials: &[Trial<C>], has_rival: bool) -> Option<Message> {
    let wrong: Vec<&Trial<C>> =
        trials.iter().filter(|trial| trial.verdict() == Verdict::WrongAnswer).collect();
    if is_varied(&wrong)
        && let Some(outcome) = common_outcome(&wrong)
    {
        let value = outcome.returned_text()?;
        return Some(message!("answers-same-when-wrong", value, cases = wrong.len(), has_rival));
    }

    let pairs: Vec<(i64, i64)> = trials.iter().filter_map(numbers).collect();
    let returned = trials.iter().filter(|trial| trial.run.outcome.has_returned());
    let answers = returned.map(|trial| trial.run.outcome.value()?.as_i64());
    let most = answers.collect::<Option<Vec<_>>>()?.into_iter().max()?;
    let far_above =
        pairs.iter().filter(|&&(_, expected)| expected > most.max(most.saturating_mul(2)));
    // A solution that merely misses much has a highest answer too, but seldom gives it.
    let at_the_cap = far_above.clone().filter(|&&(actual, _)| actual == most).count();
    let is_capped = at_the_cap >= FEWEST_TRIALS && 2 * at_the_cap > far_above.clone().count();
    let expected = far_above.map(|&(_, expected)| expected).max()?;
    is_capped.then(|| message!("answers-capped", most, expected, has_rival))
}

/// That it returns negative numbers, and no expected answer is one.
pub fn negative<C: Input>(trials: &[Trial<C>], has_rival: bool) -> Option<Message> {
    let count = trials.iter().filter_map(numbers).filter(|&(actual, _)| actual < 0).count();
    let expected = trials.iter().filter_map(|trial| trial.record.expected_value().as_i64());
    if count == 0 || expected.clone().any(i64::is_negative) {
        return None;
    }
    if trials[0].record.case.totals().iter().any(|total| total.bounds_the_answer) {
        return Some(message!("answers-negative-count", count));
    }
    let cases = expected.count();
    (cases >= FEWEST_TRIALS).then(|| message!("answers-negative", count, cases, has_rival))
}

/// That it returns more than there is to count, on the shown case or on half of those where it is wrong.
pub fn excess<C: Input>(shown: &Trial<C>, trials: &[Trial<C>]) -> Option<Message> {
    let exceeded = |trial: &Trial<C>| {
        let (actual, _) = numbers(trial)?;
        let mut totals = trial.record.case.totals().into_iter();
        Some(totals.find(|it| it.bounds_the_answer && actual > it.value as i64)?.name)
    };
    let wrong = trials.iter().filter(|trial| trial.verdict() == Verdict::WrongAnswer);
    let totals: Vec<Message> = wrong.clone().filter_map(exceeded).collect();
    let own = exceeded(shown);
    let total = own.as_ref().or(totals.first())?;
    let count = totals.iter().filter(|&other| other == total).count();
    (own.is_some() || count >= wrong.count() / 2)
        .then(|| message!("answers-impossible", total = total.clone(), count))
}

/// The side of the right answer on which every wrong one lies, if all failures are wrong numbers.
pub fn lean<C: Input>(trials: &[Trial<C>]) -> Option<Ordering> {
    let mut sides = Vec::new();
    for trial in trials.iter().filter(|trial| trial.verdict() != Verdict::Pass) {
        let (actual, expected) = numbers(trial)?;
        sides.push(actual.cmp(&expected));
    }
    let is_one_sided = sides.len() >= FEWEST_TRIALS && sides.iter().all(|&side| side == sides[0]);
    is_one_sided.then(|| sides[0])
}

/// The solution's answer and the right one, if both are whole numbers.
pub fn numbers<C: Input>(trial: &Trial<C>) -> Option<(i64, i64)> {
    let Outcome::Answer(actual) = trial.run.outcome else { return None };
    let expected = trial.record.expected_value();
    Some((actual, expected.as_i64()?))
}

pub fn is_compared<C: Input>(trial: &Trial<C>) -> bool {
    !trial.record.expected_value().is_null()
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

fn is_varied<C: Input>(trials: &[&Trial<C>]) -> bool {
    let answers: HashSet<Value> = trials.iter().map(|it| it.record.expected_value()).collect();
    trials.len() >= FEWEST_TRIALS && answers.len() >= FEWEST_ANSWERS
}

fn common_outcome<'a, C: Input>(trials: &[&'a Trial<C>]) -> Option<&'a Outcome> {
    let first = &trials.first()?.run.outcome;
    trials.iter().all(|trial| trial.run.outcome == *first).then_some(first)
}
