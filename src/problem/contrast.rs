//! A case that passes, and is nearly the one that fails.

use super::{ClueKind, Explanation, TestCase, Trial};
use crate::messages::escape::shortened;
use crate::messages::{Message, message};
use serde_json::Value;

const LARGEST_CONTRASTED: usize = 100;
/// A number is changed a little if it is by 1, or by at most this share of it.
const LITTLE: f64 = 0.1;
/// How far it is to another character, or to one element more or fewer. Every near number is nearer.
const ONE_STEP: f64 = 1.0;

pub fn nearest_pass(trials: &[Trial], shown: &TestCase, names: &[String]) -> Explanation {
    let mut explanation = Explanation::default();
    explanation.contrast = nearest(trials, shown, names);
    explanation.extend(ClueKind::Contrast, explanation.contrast.clone().map(|(_, change)| change));
    explanation
}

/// Of the cases that have passed, the nearest that is one small change away from the failing one.
fn nearest(trials: &[Trial], shown: &TestCase, names: &[String]) -> Option<(TestCase, Message)> {
    let values = |case: &TestCase| {
        let arguments = (case.size() <= LARGEST_CONTRASTED).then(|| case.arguments())?;
        arguments.iter().map(|text| text.parse().ok()).collect::<Option<Vec<Value>>>()
    };
    let own = values(shown)?;
    let passed = trials.iter().filter(|trial| trial.has_passed()).map(|trial| &trial.case);
    let candidates = passed.filter(|case| shown.against.is_none() || case.against.is_some());
    let near = candidates.filter_map(|case| {
        let other = values(case)?;
        let at = only_change(&own, &other)?;
        Some((distance(&own[at], &other[at])?, at, case, case.expected()?))
    });
    let (_, at, case, answer) = near.min_by(|a, b| a.0.total_cmp(&b.0))?;
    let changes = format!("{} = {}", names.get(at)?, case.arguments()[at]);
    let (answer, is_neutral) = (shortened(&answer.to_string()), case.against.is_some());
    Some((case.clone(), message!("contrast-call", changes, answer, is_neutral)))
}

/// `None` unless one small change leads from the one value to the other.
fn distance(a: &Value, b: &Value) -> Option<f64> {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => {
            let (a, b) = (a.as_f64()?, b.as_f64()?);
            let (gap, size) = ((a - b).abs(), a.abs().max(b.abs()));
            (gap <= (LITTLE * size).max(1.0)).then(|| gap / (size + 1.0))
        }
        (Value::Array(a), Value::Array(b)) => match only_change(a, b) {
            Some(at) => distance(&a[at], &b[at]),
            None => has_one_more(a, b).then_some(ONE_STEP),
        },
        (Value::String(a), Value::String(b)) => {
            let [a, b] = [a, b].map(|text| Vec::from_iter(text.chars()));
            (only_change(&a, &b).is_some() || has_one_more(&a, &b)).then_some(ONE_STEP)
        }
        (Value::Bool(_), Value::Bool(_)) => Some(ONE_STEP),
        _ => None,
    }
}

/// The one place at which two lists of the same length differ.
fn only_change<T: PartialEq>(a: &[T], b: &[T]) -> Option<usize> {
    let at = a.iter().zip(b).position(|(a, b)| a != b)?;
    (a[at + 1..] == b[at + 1..]).then_some(at)
}

/// Whether either list is the other with one more element, and they share most of their elements.
fn has_one_more<T: PartialEq>(a: &[T], b: &[T]) -> bool {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let at = short.iter().zip(long).take_while(|(a, b)| a == b).count();
    2 * short.len() > long.len() && long.get(at + 1..) == Some(&short[at..])
}

#[cfg(test)]
#[test]
fn only_one_small_change_is_near() {
    for (a, b, is_near) in [
        ("[454,45]", "[455,45]", true),
        ("[[0,1],[1,1]]", "[[0,1],[0,1]]", true),
        ("[1,2,3]", "[1,3]", true),
        (r#"["ab","c"]"#, r#"["abb","c"]"#, true),
        (r#""가나""#, r#""가다""#, true),
        ("[454,45]", "[509]", false),
        ("[454,45]", "[454]", false),
        ("[454,45]", "[4,45]", false),
        ("[1,2,3]", "[2,3,3]", false),
        ("[1,2,3]", "[1,4]", false),
        ("[]", "[1]", false),
        ("5", "-5", false),
    ] {
        let [a, b] = [a, b].map(|text| text.parse::<Value>().unwrap());
        assert_eq!(
            [distance(&a, &b), distance(&b, &a)].map(|it| it.is_some()),
            [is_near; 2],
            "{a} {b}"
        );
    }
}
