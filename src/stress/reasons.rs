//! The sentences about the cause of a failure, which the command line, the web page and `check` share.

use super::explain::answers::first_difference;
use super::explain::{HotFunction, is_tiny};
use super::source::Input;
use super::warning::listed;
use super::{Crash, Failure, Growth, GrowthKind, Outcome, Place, Verdict};
use crate::messages::escape::{escape_controls, shortened};
use crate::messages::{Message, message};
use serde_json::Value;
use std::cmp::Ordering;
use std::time::Duration;

/// How many lines of a chain of calls are named, and how many times of a growth.
const MOST_LISTED: usize = 3;
const LONGEST_BY_EYE: usize = 30;

impl<C: Input> Failure<C> {
    /// The reasons, and then these `answers` and all else about the shown case: two indented paragraphs.
    pub(crate) fn paragraphs(&self, answers: &[Message]) -> String {
        let on_the_case = [answers.to_vec(), self.about_the_case()].concat();
        let mut text = String::new();
        for sentences in [self.reasons(), on_the_case].iter().filter(|it| !it.is_empty()) {
            for sentence in sentences {
                text.extend(
                    escape_controls(&sentence.to_string()).lines().map(|it| format!("  {it}\n")),
                );
            }
            text.push('\n');
        }
        text
    }

    /// What is known of the solution's mistake, with what helps most first.
    pub(crate) fn reasons(&self) -> Vec<Message> {
        let why = &self.explanation;
        let mut lines = Vec::new();
        if self.verdict == Verdict::Flaky {
            let is_stack = self.run.outcome.cause() == Some(super::Cause::StackOverflow);
            lines.push(if is_stack {
                message!("reason-flaky-stack")
            } else {
                message!("reason-flaky")
            });
        }
        if let Outcome::Crash(crash) = &self.run.outcome {
            lines.extend(self.about_crash(crash));
        }
        lines.extend(why.place.as_ref().map(|it| place(it, self.verdict)));
        match &why.place {
            Some(Place::Loop(_)) => {}
            Some(Place::NestedLoops { inner, .. }) => {
                lines.push(message!("reason-inner-loop", line = *inner.start()));
            }
            _ if self.run.outcome == Outcome::Timeout && is_tiny(&self.record.case) => {
                lines.push(message!("reason-tiny-timeout"));
            }
            _ => {}
        }
        lines.extend(why.hot_function.as_ref().map(hot_function));
        lines.extend(why.growth.iter().flat_map(|it| growth(it, why.has_rival)));
        lines.extend(why.answers.clone());
        lines.extend(why.fault.clone().filter(|_| why.diagnosis.is_some()));
        lines.extend(why.wrong_parts.clone());
        lines.extend(why.circumstances.iter().map(|it| it.sentence()));
        let stands_alone = why.passing_move.is_none() && why.fault.is_none();
        if stands_alone && matches!(&why.circumstances[..], [only] if only.is_partial()) {
            lines.push(message!("circumstance-partial"));
        }
        lines.extend(why.passing_move.clone());
        lines.extend(why.fault.clone().filter(|_| why.diagnosis.is_none()));
        lines.extend(why.another_bug.as_ref().map(|it| it.0.clone()));
        // This says little, so it is left out beside what says more.
        let says_more = why.answers.is_some() || why.fault.is_some() || why.culprit.is_some();
        if !says_more && let Some(side) = why.lean {
            lines.push(message!(
                "reason-lean",
                is_low = side == Ordering::Less,
                has_rival = why.has_rival
            ));
        }
        lines
    }

    fn about_crash(&self, crash: &Crash) -> Vec<Message> {
        let line = self.run.line.map(|line| message!("reason-crash-line", lines = listed(&[line])));
        let mut lines = Vec::from_iter(match (line, crash.meaning()) {
            (Some(first), Some(second)) => Some(message!("two-sentences", first, second)),
            (line, meaning) => line.or(meaning),
        });
        let mut callers = Vec::new();
        for &line in self.run.calls.iter().filter(|&&line| Some(line) != self.run.line) {
            if !callers.contains(&line) && callers.len() < MOST_LISTED {
                callers.push(line);
            }
        }
        let each = callers.iter().map(|&line| listed(&[line]));
        let chain = each.reduce(|inner, outer| message!("called-from", inner, outer));
        lines.extend(chain.map(|chain| message!("reason-callers", chain)));
        lines.extend(self.run.values.clone().map(|values| message!("reason-values", values)));
        lines
    }

    /// What experiments have shown about the shown case alone.
    pub(crate) fn about_the_case(&self) -> Vec<Message> {
        let why = &self.explanation;
        let culprit = why.culprit.as_ref().map(|it| it.sentence.clone());
        let contrast =
            why.contrast.as_ref().filter(|it| Some(&it.change) != why.passing_move.as_ref());
        let contrast = contrast.map(|it| it.change.clone());
        [culprit, self.difference(), contrast].into_iter().flatten().collect()
    }

    /// Where two answers part that are too long to compare by eye.
    fn difference(&self) -> Option<Message> {
        let expected = self.record.expected_value();
        if expected.to_string().len() <= LONGEST_BY_EYE {
            return None;
        }
        let (indices, pair) = first_difference(&self.run.outcome.value()?, &expected)?;
        let has_rival = self.explanation.has_rival;
        let mut place: String = indices.iter().map(|at| format!("[{at}]")).collect();
        let [actual, right] = match &pair {
            [Value::Array(actual), Value::Array(right)] => {
                let (actual, expected) = (actual.len(), right.len());
                return Some(message!("difference-in-length", place, actual, expected, has_rival));
            }
            [Value::String(actual), Value::String(right)] => {
                let at = actual.chars().zip(right.chars()).take_while(|(a, b)| a == b).count();
                place += &format!("[{at}..]");
                [actual, right]
                    .map(|it| it.chars().skip(at).take(LONGEST_BY_EYE).collect::<String>().into())
            }
            _ => pair,
        };
        let [actual, expected] = [actual, right].map(|it: Value| shortened(&it.to_string()));
        Some(message!("difference", place, actual, expected, has_rival))
    }
}

fn place(place: &Place, verdict: Verdict) -> Message {
    let hot = |&(line, share): &(u32, usize)| message!("hot-line", line, share);
    let lines = match place {
        Place::Loop(lines) | Place::NestedLoops { outer: lines, .. } => {
            let (first, last) = lines.clone().into_inner();
            return message!("reason-loop", first, last, is_one_line = first == last);
        }
        Place::Lines(lines) => {
            let each = lines.iter().take(MOST_LISTED).map(hot);
            let chain = each.reduce(|caller, callee| message!("hot-call", caller, callee));
            chain.unwrap_or(message!("verbatim", text = ""))
        }
        Place::Shared(lines) => Message::all_of(lines.iter().map(hot)),
    };
    message!("reason-hot-lines", lines, is_memory = verdict == Verdict::Memory)
}

fn hot_function(function: &HotFunction) -> Message {
    let name = function.name.as_str();
    if function.is_recursion {
        message!("hot-recursion", name)
    } else if function.calls_in_loops.is_empty() {
        message!("hot-function", name)
    } else {
        message!("hot-function-in-loops", name, lines = listed(&function.calls_in_loops))
    }
}

fn growth(growth: &Growth, has_rival: bool) -> impl Iterator<Item = Message> {
    let timed = |&(size, seconds): &(usize, Duration)| message!("time-at-size", size, seconds);
    // The last time matters most, so the steps are counted back from it.
    let step = (growth.times.len() / MOST_LISTED).max(1);
    let some: Vec<Message> =
        growth.times.iter().rev().step_by(step).take(MOST_LISTED).map(timed).collect();
    let times = Message::all_of(some.into_iter().rev());
    let pace = match (growth.kind(), growth.exponent()) {
        _ if growth.times.is_empty() => None,
        (GrowthKind::Polynomial, Some(exponent)) => {
            Some(message!("reason-power", exponent = format!("{exponent:.0}"), times))
        }
        (GrowthKind::Exponential, _) => Some(message!("reason-exponential", times)),
        _ => Some(message!("reason-times", times)),
    };
    let Growth { finished, wrong, .. } = *growth;
    let stopped = growth.stopped.map(|(size, time)| {
        message!("reason-stopped", size, seconds = time.as_secs_f64().to_string())
    });
    pace.into_iter()
        .chain(stopped)
        .chain((finished > 0).then(|| message!("reason-answers", finished, wrong, has_rival)))
}
