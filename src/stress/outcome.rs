//! What happened in one run of a solution, and what that says about the solution.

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
}

/// How a call of a solution ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It gave this whole number.
    Answer(i64),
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

/// Why a solution ended without an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Crash {
    /// An exception or a panic, in the words of the solution's language.
    Exception(String),
    /// The system stopped it, and this is the system's name for the cause.
    Signal(String),
    /// It recursed too deeply.
    StackOverflow,
    /// A check that the judge does not have found an index outside its array or container.
    OutOfBounds,
    /// It ended its own process, with this exit code.
    Exit(i32),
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
    /// The verdict on a case whose answer is `expected`.
    pub fn verdict(&self, expected: u32) -> Verdict {
        match self {
            Self::Answer(answer) if *answer == i64::from(expected) => Verdict::Pass,
            Self::Answer(_) | Self::NotANumber(_) => Verdict::WrongAnswer,
            Self::Crash(_) => Verdict::Crash,
            Self::Timeout | Self::Stalled => Verdict::Timeout,
            Self::OutOfMemory => Verdict::Memory,
        }
    }

    /// The same in the terms of the fault catalogue, if a fault could end so.
    pub(super) fn behaviour(&self) -> Option<Behaviour> {
        match self {
            Self::Answer(answer) => u32::try_from(*answer).ok().map(Behaviour::Answers),
            Self::Crash(_) => Some(Behaviour::Crashes),
            Self::Timeout | Self::Stalled => Some(Behaviour::Hangs),
            Self::NotANumber(_) | Self::OutOfMemory => None,
        }
    }
}

impl From<Outcome> for Run {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, time: Duration::ZERO, line: None, output: String::new() }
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

impl fmt::Display for Crash {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exception(ref words) | Self::Signal(ref words) => words.fmt(out),
            Self::StackOverflow => message!("crash-stack-overflow").fmt(out),
            Self::OutOfBounds => message!("crash-out-of-bounds").fmt(out),
            Self::Exit(code) => message!("crash-exit", code = i64::from(code)).fmt(out),
        }
    }
}
