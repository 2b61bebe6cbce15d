//! What happened in one run of a solution.

use super::drivers::Scalar;
use super::{Cause, Crash};
use crate::messages::escape::shortened;
use crate::messages::message;
use serde_json::Value;
use std::fmt;
use std::time::Duration;

/// One call of a solution.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub outcome: Outcome,
    /// The CPU time that it took, or zero if that was not measured.
    pub time: Duration,
    /// The line of the solution at which it failed, where that is known.
    pub line: Option<u32>,
    /// After a crash, that line and those from which it was called, the innermost first.
    pub calls: Vec<u32>,
    /// After a crash, what the variables of that line held, such as `cells = []`. Only Python tells.
    pub values: Option<String>,
    /// What the solution printed. Only a run that was asked for details needs to have it.
    pub output: String,
    /// For a sampled run: at even intervals, the solution's lines on the stack, the innermost first.
    pub samples: Vec<Vec<u32>>,
    /// What the solution has declared that its result is made of, in a language that has types.
    pub(crate) declared: Option<Scalar>,
}

/// How a call of a solution ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It gave this whole number.
    Answer(i64),
    /// It gave a whole number that is too large for that, in JSON's notation.
    HugeAnswer(String),
    /// It gave a fraction, a boolean, a string or an array.
    #[doc(hidden)]
    Value(Value),
    /// It gave something that JSON cannot hold, which is shown here.
    NotANumber(String),
    /// It ended without an answer.
    Crash(Crash),
    /// It used up its CPU time.
    Timeout,
    /// It gave no answer and did hardly any work: it sleeps or waits.
    Stalled,
    /// It used up its memory.
    OutOfMemory,
}

/// What a run says about a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// It gave the right answer.
    Pass,
    /// It gave another answer.
    WrongAnswer,
    /// It ended without an answer.
    Crash,
    /// It gave no answer in time.
    Timeout,
    /// It used too much memory.
    Memory,
    /// It both failed and passed on one case.
    Flaky,
    /// Too few of its answers could be compared to say anything.
    Inconclusive,
}

impl Outcome {
    /// The answer that a text is, if it is a whole number.
    pub fn of_number(text: &str) -> Option<Self> {
        if let Ok(answer) = text.parse() {
            return Some(Self::Answer(answer));
        }
        let is_huge = text.parse::<f64>().is_ok_and(|number| number.abs() >= i64::MAX as f64);
        let is_json = serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
        (is_huge && is_json).then(|| Self::HugeAnswer(text.into()))
    }

    /// Whether the solution came back with a value, right or wrong.
    pub fn has_returned(&self) -> bool {
        matches!(self, Self::Answer(_) | Self::HugeAnswer(_) | Self::Value(_) | Self::NotANumber(_))
    }

    /// That value, unless JSON cannot hold it.
    pub(crate) fn value(&self) -> Option<Value> {
        match self {
            Self::Answer(answer) => Some((*answer).into()),
            Self::HugeAnswer(text) => text.parse().ok(),
            Self::Value(value) => Some(value.clone()),
            _ => None,
        }
    }

    /// That value as a report shows it, cut short if it is long.
    pub(crate) fn returned_text(&self) -> Option<String> {
        Some(shortened(&match self {
            Self::Answer(answer) => answer.to_string(),
            Self::HugeAnswer(text) | Self::NotANumber(text) => text.clone(),
            Self::Value(value) => value.to_string(),
            _ => return None,
        }))
    }

    /// Why it has crashed, if it has.
    pub(super) fn cause(&self) -> Option<Cause> {
        if let Self::Crash(crash) = self { Some(crash.cause) } else { None }
    }

    /// An interpreter whose own stack overflows dies of a signal, without a word.
    pub(crate) fn may_be_overflow(&self) -> bool {
        matches!(self.cause(), Some(Cause::StackOverflow | Cause::Signal))
    }
}

impl From<Outcome> for Run {
    fn from(outcome: Outcome) -> Self {
        Self {
            outcome,
            time: Duration::ZERO,
            line: None,
            calls: Vec::new(),
            values: None,
            output: String::new(),
            samples: Vec::new(),
            declared: None,
        }
    }
}

impl From<u32> for Run {
    fn from(answer: u32) -> Self {
        Outcome::Answer(answer.into()).into()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Self::Pass => message!("verdict-pass"),
            Self::WrongAnswer => message!("verdict-wrong-answer"),
            Self::Crash => message!("verdict-crash"),
            Self::Timeout => message!("verdict-timeout"),
            Self::Memory => message!("verdict-memory"),
            Self::Flaky => message!("verdict-flaky"),
            Self::Inconclusive => message!("verdict-inconclusive"),
        };
        name.fmt(out)
    }
}
