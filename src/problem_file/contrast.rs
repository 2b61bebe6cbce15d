//! A case that passes, and is nearly the one that fails.

use crate::messages::escape::shortened;
use crate::messages::{Message, message};
use crate::stress::call::Call;
use crate::stress::source::Input;
use crate::stress::{Contrast, Trial, Verdict};

/// Two cases are alike enough for a contrast if they differ within a stretch of so many tokens, which is
/// also at most about half of the case.
const LONGEST_DIFFERENCE: usize = 12;
const LARGEST_CONTRASTED: usize = 100;

/// Of the cases that have passed, the one whose text is most like the failing one's.
pub fn nearest_pass(
    trials: &[Trial<Call>],
    shown: &Call,
    names: &[String],
) -> Option<Contrast<Call>> {
    let own = tokens(shown);
    let is_candidate = |trial: &&Trial<Call>| {
        let case = &trial.record.case;
        trial.verdict() == Verdict::Pass
            && case.expected.is_some()
            && (shown.rival().is_none() || case.rival().is_some())
            && case.size().max(shown.size()) <= LARGEST_CONTRASTED
    };
    let distance = |trial: &Trial<Call>| difference(&own, &tokens(&trial.record.case));
    let nearest = trials.iter().filter(is_candidate).min_by_key(|trial| distance(trial))?;
    let other = &nearest.record.case;
    let changed = (0..names.len()).filter(|&at| other.arguments[at] != shown.arguments[at]);
    let changes = changed
        .map(|at| message!("verbatim", text = format!("{} = {}", names[at], other.arguments[at])));
    let answer = shortened(&nearest.record.expected.to_string());
    let has_rival = other.rival().is_some();
    let change = message!("contrast-call", changes = Message::all_of(changes), answer, has_rival);
    (distance(nearest).0 <= LONGEST_DIFFERENCE.min(own.len() / 2 + 2))
        .then(|| Contrast { record: nearest.record.clone(), change })
}

/// The arguments' text, with each run of digits as one token and each other character as one.
fn tokens(call: &Call) -> Vec<String> {
    let text: Vec<char> = call.arguments.join(" ").chars().collect();
    text.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(String::from_iter).collect()
}

/// How many tokens of the two lie between their common start and their common end, and how far apart the first
/// of those are if they are numbers.
fn difference(a: &[String], b: &[String]) -> (usize, u64) {
    let start = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let [a, b] = [a, b].map(|tokens| &tokens[start..]);
    let end = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
    let number = |tokens: &[String]| tokens.first()?.parse::<u64>().ok();
    let gap = number(a).zip(number(b)).map_or(0, |(a, b)| a.abs_diff(b));
    (a.len() + b.len() - 2 * end, gap)
}
