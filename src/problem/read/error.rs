//! Why a text could not be read, and where.

use crate::messages::escape::quote;
use crate::messages::{Message, message};
use std::fmt;

/// Text that cannot be read as a case. The message names the case, the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// The case's position in the input, from 1.
    case: usize,
    // These are boxed, because every cell is returned in a `Result` with this type.
    place: Box<Message>,
    cause: Box<Message>,
}

/// A place in the text, from 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

/// What stands at a place.
#[derive(PartialEq)]
pub enum Found {
    Number(i64),
    Text(String),
    Quoted(String),
    List,
    Object,
    End,
}

impl Place {
    /// The reader fills in which case it is.
    #[cold]
    pub fn error(self, cause: Message) -> ReadError {
        ReadError { case: 0, place: self.message().into(), cause: cause.into() }
    }

    pub fn unexpected(self, wanted: Message, found: Found) -> ReadError {
        let found = match found {
            Found::Number(number) => message!("verbatim", text = number),
            Found::Text(text) => message!("verbatim", text = quote(&text)),
            Found::Quoted(text) => message!("found-string", text = quote(&text)),
            Found::List => message!("found-list"),
            Found::Object => message!("found-object"),
            Found::End => message!("found-end"),
        };
        self.error(message!("read-unexpected", wanted, found))
    }

    pub fn message(self) -> Message {
        message!("read-place", line = self.line, column = self.column)
    }
}

impl ReadError {
    /// For a case that could be read.
    pub(crate) fn at_line(case: usize, line: usize, cause: Message) -> Self {
        Self { case, place: message!("read-line", line).into(), cause: cause.into() }
    }

    pub(crate) fn in_case(self, case: usize) -> Self {
        Self { case, ..self }
    }

    pub(crate) fn message(&self) -> Message {
        let Self { case, place, cause } = self.clone();
        message!("read-error", case, place = *place, cause = *cause)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(out)
    }
}

impl std::error::Error for ReadError {}
