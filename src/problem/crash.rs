//! Why a solution ended without an answer.
//!
//! Every language has its own words for the same few mistakes. A crash keeps those words, and adds a
//! cause that can be told in plain ones.

use super::program::MOST_TEXT;
use crate::messages::message;
use std::fmt;

/// An end without an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// What kind of mistake it is.
    pub cause: Cause,
    /// The exception or the signal, as the solution's language or the system calls it.
    pub words: String,
}

/// A kind of crash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    /// An index lay outside its list.
    Index,
    /// The same, found by a check that the judge does not have.
    #[serde(rename = "bounds")]
    BoundsCheck,
    /// It touched memory that is not its own.
    #[serde(rename = "address")]
    BadAddress,
    /// A key was not in its map.
    Key,
    /// It used a null or undefined value.
    Nothing,
    /// It took something from an empty collection.
    Empty,
    /// It divided by zero.
    Division,
    /// It recursed too deeply.
    #[serde(rename = "overflow")]
    StackOverflow,
    /// It spread more arguments into one call than the stack holds.
    Arguments,
    /// A function that must return a value ended without one.
    #[serde(rename = "return")]
    NoReturn,
    /// It read a variable that had no value.
    Unset,
    /// A value had the wrong type.
    Type,
    /// It changed a collection while it went through it.
    Changed,
    /// It waited for standard input.
    Input,
    /// A whole program read more than there is, or something of another type.
    PastInput,
    /// It printed more than a program may.
    Output,
    /// It ended its own process, with this exit code.
    Exit(i32),
    /// The system stopped its process, and nothing more is known.
    Signal,
    /// Any other exception.
    Other,
}

impl Crash {
    /// A crash with the runtime's own words, which may be empty.
    pub fn new(cause: Cause, words: impl Into<String>) -> Self {
        Self { cause, words: words.into() }
    }

    /// What the words mean, where they do not say it themselves.
    pub fn meaning(&self) -> Option<crate::messages::Message> {
        Some(match self.cause {
            Cause::Index => message!("cause-index"),
            Cause::BoundsCheck => message!("cause-bounds-check"),
            Cause::BadAddress => message!("cause-bad-address"),
            Cause::Key => message!("cause-key"),
            Cause::Nothing => message!("cause-nothing"),
            Cause::Empty => message!("cause-empty"),
            Cause::Division => message!("cause-division"),
            Cause::StackOverflow => message!("cause-stack-overflow"),
            Cause::Arguments => message!("cause-arguments"),
            Cause::NoReturn => message!("cause-no-return"),
            Cause::Unset => message!("cause-unset"),
            Cause::Type => message!("cause-type"),
            Cause::Changed => message!("cause-changed"),
            Cause::Input => message!("cause-input"),
            Cause::PastInput => message!("cause-past-input"),
            Cause::Output | Cause::Exit(_) | Cause::Signal | Cause::Other => return None,
        })
    }
}

impl Cause {
    /// The cause that a driver calls so. An unknown name is [`Self::Other`].
    pub fn named(name: &str) -> Self {
        serde_json::from_value(name.into()).unwrap_or(Self::Other)
    }
}

impl fmt::Display for Crash {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cause {
            Cause::BoundsCheck => message!("crash-out-of-bounds").fmt(out),
            Cause::Output => message!("crash-output", mebibytes = MOST_TEXT >> 20).fmt(out),
            Cause::NoReturn => message!("crash-no-return").fmt(out),
            Cause::Exit(code) => message!("crash-exit", code = i64::from(code)).fmt(out),
            _ => self.words.fmt(out),
        }
    }
}
