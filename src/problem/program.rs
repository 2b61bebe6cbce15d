//! The input and the output of a whole program, as other judges than Programmers have them.

use super::{Comparison, Entry, Extent, Input, Kind, Scalar, TestCase};
use crate::messages::{Message, message};
use anyhow::{Result, ensure};
use serde_json::Value;
use std::borrow::Cow;
use std::io::Read;

/// In bytes: the most that a program may print for a case, and the longest input that is read.
pub const MOST_TEXT: u64 = 64 << 20;

/// It counts as one argument, which is a string.
pub struct ProgramInput {
    text: String,
    extent: [Extent; 1],
}

impl TestCase {
    pub fn of_input(text: String) -> Self {
        let mut extent = Extent::default();
        for word in text.split_whitespace() {
            // A long run of digits is a row of a grid or a string.
            let number = word.parse::<f64>().ok().filter(|it| it.abs() < 1e19 && word.len() <= 20);
            extent.size += number.map_or(word.chars().count(), |_| 1);
            extent.largest = extent.largest.max(number.unwrap_or(0.0).abs() as u64);
        }
        Self::new(ProgramInput { text, extent: [extent] })
    }

    pub fn is_of_program(&self) -> bool {
        self.input_as::<ProgramInput>().is_some()
    }
}

impl Input for ProgramInput {
    fn arguments(&self) -> Vec<String> {
        vec![Value::from(self.text.as_str()).to_string()]
    }

    fn standard_input(&self) -> String {
        self.text.clone()
    }

    fn identity(&self) -> Vec<&[u8]> {
        vec![self.text.as_bytes()]
    }

    fn size(&self) -> usize {
        self.extent[0].size
    }

    fn size_in_words(&self) -> Message {
        message!("size-in-values", size = self.size())
    }

    fn kinds(&self) -> &[Kind] {
        &[Kind::Of(Scalar::String, 0)]
    }

    fn extents(&self) -> &[Extent] {
        &self.extent
    }
}

/// An output as an answer. One whole number is kept as that, so the clues about numbers hold for it too.
pub fn answer_of(output: &str) -> Value {
    let output = output.trim_start_matches('\u{feff}');
    let number = output.trim().parse::<i64>().ok().filter(|it| it.to_string() == output.trim());
    number.map_or_else(|| output.replace("\r\n", "\n").into(), Value::from)
}

pub fn output_of(answer: &Value) -> Cow<'_, str> {
    answer.as_str().map_or_else(|| format!("{answer}\n").into(), Cow::from)
}

pub fn has_decimals(answer: &Value) -> bool {
    output_of(answer).split_whitespace().any(|word| word.contains('.') && float(word).is_some())
}

pub fn float(word: &str) -> Option<Value> {
    word.parse::<f64>().ok().filter(|it| it.is_finite()).map(Value::from)
}

/// The index of the first word in which two outputs differ. Where floats are due, a word with a point is one.
pub fn first_other_word(actual: &str, expected: &str, has_floats: bool) -> Option<usize> {
    let is_same = |a: &str, b: &str| {
        let floats = || float(a).zip(float(b)).filter(|_| a.contains('.') || b.contains('.'));
        a == b || has_floats && floats().is_some_and(|(a, b)| Comparison::Tolerant.is_same(&a, &b))
    };
    let (mut actual, mut expected) = (actual.split_whitespace(), expected.split_whitespace());
    (0..).find_map(|at| match (actual.next(), expected.next()) {
        (Some(a), Some(b)) if is_same(a, b) => None,
        (None, None) => Some(None),
        _ => Some(Some(at)),
    })?
}

#[derive(serde::Serialize, serde::Deserialize)]
struct Record<'a> {
    problem: Cow<'a, str>,
    input: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<Cow<'a, str>>,
}

pub fn record(problem: &str, case: &TestCase) -> String {
    let (input, expected) = (case.standard_input(), case.expected().map(output_of));
    serde_json::json!(Record { problem: problem.into(), input, expected }).to_string()
}

/// A text has records, or else is one input. `validate` gives the rule that a case breaks.
pub fn read(
    text: &mut dyn Read,
    validate: impl Fn(TestCase) -> Result<Result<TestCase, Message>>,
    each: &mut dyn FnMut(Entry) -> Result<()>,
) -> Result<()> {
    let mut whole = String::new();
    let mut decoded = encoding_rs_io::DecodeReaderBytes::new(text).take(MOST_TEXT + 1);
    decoded.read_to_string(&mut whole).map_err(|_| message!("read-not-utf8"))?;
    ensure!(
        whole.len() as u64 <= MOST_TEXT,
        message!("read-too-long", mebibytes = MOST_TEXT >> 20)
    );
    let whole = whole.trim_start_matches('\u{feff}');
    if whole.trim_start().starts_with('{') && whole.contains("\"problem\"") {
        for (record, number) in serde_json::Deserializer::from_str(whole).into_iter().zip(1..) {
            let Record { input, expected, .. } = record?;
            let case = TestCase::of_input(input).given(expected.map(|it| answer_of(&it)));
            each(Entry::Case { number, line: number, case: validate(case)? })?;
        }
    } else if !whole.is_empty() {
        let input = whole.lines().flat_map(|line| [line, "\n"]).collect();
        each(Entry::Case { number: 1, line: 1, case: validate(TestCase::of_input(input))? })?;
    }
    Ok(())
}

#[cfg(test)]
#[test]
fn outputs_are_compared_word_by_word() {
    for (actual, expected, without_floats, with_floats) in [
        ("1 2\r\n3", "1\n2 3 \n\n", None, None),
        ("1 2", "1 2 3", Some(2), Some(2)),
        ("1 2 3", "1 2", Some(2), Some(2)),
        ("a 0.3333333", "a 0.33333333333", Some(1), None),
        ("1e+06", "1000000.0", Some(0), None),
        ("3.0", "3", Some(0), None),
        ("1000000001", "1000000000", Some(0), Some(0)),
        ("nan", "0.5", Some(0), Some(0)),
        ("007", "7", Some(0), Some(0)),
    ] {
        let found = [false, true].map(|it| first_other_word(actual, expected, it));
        assert_eq!(found, [without_floats, with_floats], "{actual}");
    }
}
