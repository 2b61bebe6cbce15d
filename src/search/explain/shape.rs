//! What in a case makes a solution slow on it, such as equal values.
//!
//! The plan makes the case again with one thing plainer. An argument is named only if that makes it far quicker, and
//! is described by its own values, since a generator may do anything with its draws.

use crate::messages::escape::{cut, visible};
use crate::messages::{Message, message};
use crate::problem::{Experiments, Kind, TestCase};
use crate::search::lab::Lab;
use anyhow::Result;
use serde_json::Value;
use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

const FAR_QUICKER: u32 = 5;
const MOST_TRIED: usize = 12;
/// A list has a shape if this percentage of it has.
const NEARLY_ALL: usize = 97;
const LONGEST_QUOTED: usize = 40;

/// The `slow` case has been run, and has finished.
pub fn that_is_slow(lab: &mut Lab<'_>, slow: &TestCase) -> Result<Option<Message>> {
    let Some(time) = lab.trials().iter().find(|it| it.case == *slow).map(|it| it.run.time) else {
        return Ok(None);
    };
    let (mut others, mut mattering, mut quick) = (Vec::new(), BTreeSet::new(), Duration::ZERO);
    for other in lab.plan.plainer(slow).take(MOST_TRIED) {
        let other = other?;
        let run = lab.executor.run(&other, lab.options.hasty(time / FAR_QUICKER))?;
        let is_as_large = 3 * other.size() >= 2 * slow.size();
        if run.outcome.has_returned() && run.time <= time / FAR_QUICKER && is_as_large {
            let pairs = slow.identity().into_iter().zip(other.identity()).enumerate();
            mattering.extend(pairs.filter(|(_, (own, other))| own != other).map(|it| it.0));
            quick = quick.max(run.time);
        }
        others.push(other);
    }
    let names = lab.problem.signature().names;
    let shapes =
        Vec::from_iter(mattering.into_iter().map(|at| shape(&names[at], at, slow, &others)));
    let (size, count) = (slow.size(), shapes.len());
    Ok((count > 0).then(|| {
        message!("reason-shape", shapes = Message::all_of(shapes), count, size, time, quick)
    }))
}

fn shape(name: &str, at: usize, case: &TestCase, others: &[TestCase]) -> Message {
    let text = case.arguments().swap_remove(at);
    let items = match text.parse() {
        Ok(Value::Array(items)) => items,
        Ok(Value::String(text)) => text.chars().map(|it| u32::from(it).into()).collect(),
        _ => {
            // The plainer cases have a parameter at both ends of its range.
            let number = |it: &TestCase| it.arguments()[at].parse::<f64>().ok();
            let all = Vec::from_iter(others.iter().filter_map(number));
            let [low, high] =
                [f64::min, f64::max].map(|pick| all.iter().copied().fold(f64::NAN, pick));
            let is_middle =
                number(case).is_some_and(|it| (0.25..0.75).contains(&((it - low) / (high - low))));
            return message!("shape-parameter", name, value = text, is_middle);
        }
    };
    let is_text = matches!(case.kinds()[at], Kind::Of(_, 0));
    match order(&items) {
        Some(order) => message!("shape-order", name, order, is_text),
        None => message!("shape-other", name, start = visible(&cut(&text, LONGEST_QUOTED))),
    }
}

fn order(items: &[Value]) -> Option<&'static str> {
    let is_nearly_all = |count: usize| 100 * count >= NEARLY_ALL * items.len() && items.len() > 9;
    let mut counts = HashMap::new();
    items.iter().for_each(|item| *counts.entry(item).or_insert(0) += 1);
    let numbers = items.iter().map(Value::as_f64).collect::<Option<Vec<_>>>().unwrap_or_default();
    let steps = |order| numbers.windows(2).filter(|it| it[0].total_cmp(&it[1]) == order).count();
    // A generator may draw the first value apart from the others.
    let [rises, falls] = [Ordering::Less, Ordering::Greater].map(steps);
    if is_nearly_all(counts.into_values().max()?) {
        Some("equal")
    } else if falls <= 1 && rises > 3 * falls {
        Some("rising")
    } else {
        (rises <= 1 && falls > 3 * rises).then_some("falling")
    }
}

#[cfg(test)]
#[test]
fn a_list_is_described_only_by_what_it_is() {
    let of = |item: fn(i32) -> i32| order(&Vec::from_iter((0..100).map(item).map(Value::from)));
    assert_eq!(of(|at| i32::from(at == 0)), Some("equal"));
    assert_eq!([of(|at| at / 10), of(|at| -at)], [Some("rising"), Some("falling")]);
    assert_eq!([of(|at| at % 30), of(|at| at % 2)], [None, None]);
}
