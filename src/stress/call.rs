//! A case of a problem that we know only by its values.

use super::drivers::{Extent, Kind};
use super::source::Input;
use super::{Contrast, Trial, Verdict};
use crate::choices::Draw;
use crate::messages::escape::shortened;
use crate::messages::{Message, message};
use crate::model::Record;
use serde_json::Value;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// Two cases are alike enough for a contrast if they differ within a stretch of so many tokens, which is
/// also at most about half of the case.
const LONGEST_DIFFERENCE: usize = 12;
const LARGEST_CONTRASTED: usize = 100;
/// Numbers up to 7 are small, since even 7! steps end soon. Any larger one may ask for much work.
const SMALL_BITS: u32 = 3;

/// The arguments of one call. Two are equal if those are.
#[derive(Clone, Debug, Default)]
pub struct Call {
    /// Each in JSON, without spaces.
    pub arguments: Arc<[String]>,
    pub kinds: Arc<[Kind]>,
    pub extent: Extent,
    /// `None` where no reference has answered.
    pub expected: Option<Arc<Value>>,
    /// The other solution that has given that answer, if the problem file has not.
    pub rival: Option<String>,
    /// The position in the plan of the case that it is, or was shrunk from.
    pub position: Option<u64>,
    /// The generator's random draws that make it again, if it has been shrunk.
    pub draws: Option<Arc<[Draw]>>,
}

impl Call {
    /// Fails with the first argument that is no value.
    pub fn new(values: &[Value]) -> Result<Self, &Value> {
        let mut extent = Extent::default();
        let kinds = values.iter().map(|value| Kind::of(value, &mut extent).ok_or(value));
        let kinds = kinds.collect::<Result<_, _>>()?;
        let arguments = values.iter().map(Value::to_string).collect();
        Ok(Self { arguments, kinds, extent, ..Self::default() })
    }

    pub fn into_record(self) -> Record<Self, Value> {
        let expected = self.expected.as_deref().cloned().unwrap_or_default();
        Record { case: self, expected, origin: None }
    }

    /// Its record, as one line of JSON.
    pub fn record(&self, problem: &str) -> String {
        let expected =
            self.expected.as_ref().map_or(String::new(), |it| format!(",\"expected\":{it}"));
        let arguments = self.arguments.join(",");
        format!(r#"{{"problem":{},"args":[{arguments}]{expected}}}"#, Value::from(problem))
    }
}

impl PartialEq for Call {
    fn eq(&self, other: &Self) -> bool {
        self.arguments == other.arguments
    }
}

impl Eq for Call {}

impl Hash for Call {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.arguments.hash(hasher);
    }
}

impl Input for Call {
    /// Null where there is none.
    type Answer = Value;

    fn arguments(&self) -> Vec<String> {
        self.arguments.to_vec()
    }

    fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    fn rival(&self) -> Option<&str> {
        self.rival.as_deref()
    }

    fn answer_lengths(&self) -> Vec<usize> {
        // An array whose length is not known is not read at all.
        let Some(expected) = &self.expected else { return vec![0] };
        let arrays = std::iter::successors(expected.as_array(), |array| array.first()?.as_array());
        arrays.map(Vec::len).collect()
    }

    fn size(&self) -> usize {
        self.extent.size
    }

    fn has_large_numbers(&self) -> bool {
        self.extent.bits > SMALL_BITS
    }

    fn size_in_words(&self) -> Message {
        message!("size-in-values", size = self.size())
    }
}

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
            && case.size().max(shown.size()) <= LARGEST_CONTRASTED
    };
    let distance = |trial: &Trial<Call>| difference(&own, &tokens(&trial.record.case));
    let nearest = trials.iter().filter(is_candidate).min_by_key(|trial| distance(trial))?;
    let other = &nearest.record.case;
    let changed = (0..names.len()).filter(|&at| other.arguments[at] != shown.arguments[at]);
    let changes = changed
        .map(|at| message!("verbatim", text = format!("{} = {}", names[at], other.arguments[at])));
    let answer = shortened(&nearest.record.expected.to_string());
    let change = message!("contrast-call", changes = Message::all_of(changes), answer);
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
