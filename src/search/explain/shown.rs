//! The clues that the failing run gives by itself.

use super::answers::first_difference;
use crate::messages::escape::{cut, shortened};
use crate::messages::{Message, listed, message};
use crate::problem::program::{first_other_word, has_decimals, output_of};
use crate::problem::{Cause, ClueKind, Crash, Explanation, Outcome, Run, Trial, Verdict};
use serde_json::Value;

/// How many lines of a chain of calls are named.
const MOST_CALLERS: usize = 3;
const LONGEST_BY_EYE: usize = 30;
const WORDS_BEFORE: usize = 4;

pub fn about_shown(shown: &Trial, explanation: &mut Explanation) {
    let Trial { case, run, verdict } = shown;
    if *verdict == Verdict::Flaky {
        let is_stack = run.outcome.cause() == Some(Cause::StackOverflow);
        let sentence =
            if is_stack { message!("reason-flaky-stack") } else { message!("reason-flaky") };
        explanation.add(ClueKind::Flaky, sentence);
    }
    if let Outcome::Crash(crash) = &run.outcome {
        explanation.extend(ClueKind::Crash, about_crash(run, crash).into_iter().flatten());
    }
    if run.outcome == Outcome::Timeout && case.is_tiny() && !explanation.has_any(&[ClueKind::Loop])
    {
        explanation.add(ClueKind::Place, message!("reason-tiny-timeout"));
    }
    explanation.extend(ClueKind::Difference, difference(shown));
}

fn about_crash(run: &Run, crash: &Crash) -> [Option<Message>; 3] {
    let line = run.line.map(|line| message!("reason-crash-line", lines = listed(&[line])));
    let first = line.into_iter().chain(crash.meaning());
    let mut callers = Vec::new();
    for &line in run.calls.iter().filter(|&&line| Some(line) != run.line) {
        if !callers.contains(&line) && callers.len() < MOST_CALLERS {
            callers.push(line);
        }
    }
    let each = callers.iter().map(|&line| listed(&[line]));
    let chain = each.reduce(|inner, outer| message!("called-from", inner, outer));
    [
        first.reduce(|first, second| message!("two-sentences", first, second)),
        chain.map(|chain| message!("reason-callers", chain)),
        run.values.clone().map(|values| message!("reason-values", values)),
    ]
}

/// Where two answers part that are too long to compare by eye.
fn difference(Trial { case, run, .. }: &Trial) -> Option<Message> {
    if case.is_of_program() {
        return first_other_line(
            &*run.outcome.value()?,
            case.only_answer()?,
            case.against.is_some(),
        );
    }
    let expected = case.only_answer().filter(|it| it.to_string().len() > LONGEST_BY_EYE)?;
    let (indices, pair) = first_difference(&*run.outcome.value()?, expected)?;
    let is_neutral = case.against.is_some();
    let mut place: String = indices.iter().map(|at| format!("[{at}]")).collect();
    let [actual, right] = match &pair {
        [Value::Array(actual), Value::Array(right)] => {
            let (actual, expected) = (actual.len(), right.len());
            return Some(message!("difference-in-length", place, actual, expected, is_neutral));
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
    Some(message!("difference", place, actual, expected, is_neutral))
}

/// Each line is shown from a little before the word that differs.
fn first_other_line(actual: &Value, expected: &Value, is_neutral: bool) -> Option<Message> {
    let texts = [actual, expected].map(output_of);
    let at = first_other_word(&texts[0], &texts[1], has_decimals(expected))?;
    let [own, other] = texts.each_ref().map(|text| {
        let mut left = at;
        text.lines().zip(1_usize..).find_map(|(line, number)| {
            let words = Vec::from_iter(line.split_whitespace());
            if left >= words.len() {
                left -= words.len();
                return None;
            }
            let start = left.saturating_sub(WORDS_BEFORE);
            let gap = if start > 0 { "... " } else { "" };
            Some((
                number,
                left + 1,
                cut(&(gap.to_owned() + &words[start..].join(" ")), 2 * LONGEST_BY_EYE),
            ))
        })
    });
    let (line, word, _) = own.clone().or(other.clone())?;
    let [actual, expected] = [own, other].map(|it| {
        it.map_or(message!("difference-nothing"), |it| {
            message!("verbatim", text = format!("`{}`", it.2))
        })
    });
    Some(message!("difference-in-line", line, word, actual, expected, is_neutral))
}
