//! What happened in one run of a solution, and what that says about the solution.

use super::{Cause, Crash};
use crate::messages::message;
use crate::model::Behaviour;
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
    /// What the solution printed. Only a run that was asked for details needs to have it.
    pub output: String,
    /// For a sampled run: at even intervals, the solution's lines on the stack, the innermost first.
    pub samples: Vec<Vec<u32>>,
}

/// How a call of a solution ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It gave this whole number.
    Answer(i64),
    /// It gave a whole number that is too large for that, in JSON's notation.
    HugeAnswer(String),
    /// It gave something else, which is shown here.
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
    /// It failed once, and not again in a new process.
    Flaky,
}

impl Outcome {
    /// The answer that a text is, if it is a whole number.
    pub fn of_number(text: &str) -> Option<Self> {
        let is_huge = text.parse::<f64>().is_ok_and(|number| number.abs() >= i64::MAX as f64);
        let is_json = || serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
        let huge = || (is_huge && is_json()).then(|| Self::HugeAnswer(text.into()));
        text.parse().map(Self::Answer).ok().or_else(huge)
    }

    /// Whether the solution came back with a value, right or wrong.
    pub fn has_returned(&self) -> bool {
        matches!(self, Self::Answer(_) | Self::HugeAnswer(_) | Self::NotANumber(_))
    }

    /// The verdict on a case whose answer is `expected`.
    pub fn verdict(&self, expected: u32) -> Verdict {
        match self {
            Self::Answer(answer) if *answer == i64::from(expected) => Verdict::Pass,
            Self::Answer(_) | Self::HugeAnswer(_) | Self::NotANumber(_) => Verdict::WrongAnswer,
            Self::Crash(_) => Verdict::Crash,
            Self::Timeout | Self::Stalled => Verdict::Timeout,
            Self::OutOfMemory => Verdict::Memory,
        }
    }

    /// The same in the terms of the fault catalogue, if a fault could end so.
    pub(super) fn behaviour(&self) -> Option<Behaviour> {
        match self {
            Self::Answer(answer) => u32::try_from(*answer).ok().map(Behaviour::Answers),
            // The catalogue's crashes all read what is not there. Any other is none of them.
            Self::Crash(Crash { cause, .. }) => {
                use Cause::{BadAddress, BoundsCheck, Empty, Index, Nothing};
                matches!(cause, Index | BoundsCheck | BadAddress | Nothing | Empty)
                    .then_some(Behaviour::Crashes)
            }
            Self::Timeout | Self::Stalled => Some(Behaviour::Hangs),
            Self::HugeAnswer(_) | Self::NotANumber(_) | Self::OutOfMemory => None,
        }
    }
}

impl From<Outcome> for Run {
    fn from(outcome: Outcome) -> Self {
        Self {
            outcome,
            time: Duration::ZERO,
            line: None,
            output: String::new(),
            samples: Vec::new(),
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
        };
        name.fmt(out)
    }
}
