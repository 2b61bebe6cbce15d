//! Why a text could not be read, and where.

use super::literal::MAX_DEPTH;
use crate::messages::escape::quote;
use crate::messages::{Message, message};
use crate::model::{Case, Invalid};
use std::fmt;

/// Text that cannot be read as a case. The message names the case, the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// The case's position in the input, from 1.
    case: usize,
    /// Boxed, because every cell is returned in a `Result` with this type.
    cause: Box<Cause>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    Syntax(Place, Mistake),
    Flaw { line: usize, flaw: Flaw },
}

/// A place in the text, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

/// What is wrong with a case that could be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Invalid(Invalid),
    WrongExpected { expected: i64, answer: u32 },
}

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    Unexpected(Wanted, Found),
    /// The system's words for why the input failed.
    Unreadable(String),
    NulByte,
    TooLong,
    TooDeep,
    NotUtf8,
    ExtraComma,
    /// Digits that look like a row without spaces.
    JoinedCells(String),
    AmbiguousOrder(&'static [&'static str]),
    MissingGrid {
        name: &'static str,
        problem: &'static str,
        names: &'static [&'static str],
    },
    RepeatedGrid {
        name: &'static str,
        missing: Box<Mistake>,
    },
    MissingField(&'static str),
    RepeatedField(&'static str),
}

/// What should have stood at a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    Case,
    /// The bracket that closes the one at this place.
    Closer(char, Place),
    FieldName,
    RecordOf(&'static str),
    NumberAs(&'static str),
    Rows,
    Row,
    Number,
}

/// What stood there instead.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    pub fn error(self, mistake: Mistake) -> ReadError {
        ReadError { case: 0, cause: Box::new(Cause::Syntax(self, mistake)) }
    }

    fn message(self) -> Message {
        message!("read-place", line = self.line, column = self.column)
    }
}

impl ReadError {
    pub(crate) fn flawed(case: usize, line: usize, flaw: Flaw) -> Self {
        Self { case, cause: Box::new(Cause::Flaw { line, flaw }) }
    }

    pub(super) fn is(&self, mistake: &Mistake) -> bool {
        matches!(&*self.cause, Cause::Syntax(_, own) if own == mistake)
    }

    /// Whether an object has failed at something that has no place in JSON, but may have one in code.
    pub(super) fn may_be_of_code(&self) -> bool {
        matches!(&*self.cause, Cause::Syntax(_, Mistake::Unexpected(Wanted::FieldName, _)))
    }

    pub(super) fn in_case(self, case: usize) -> Self {
        Self { case, ..self }
    }

    pub(crate) fn message(&self) -> Message {
        let (place, cause) = match (*self.cause).clone() {
            Cause::Syntax(place, mistake) => (place.message(), mistake.message()),
            Cause::Flaw { line, flaw } => (message!("read-line", line), flaw.message()),
        };
        message!("read-error", case = self.case, place, cause)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(out)
    }
}

impl std::error::Error for ReadError {}

impl Flaw {
    /// The flaw in the answer that an input gives for a case, if it has one.
    pub fn in_answer(case: &impl Case, expected: Option<i64>) -> Option<Self> {
        let (expected, answer) = (expected?, case.solve());
        (expected != i64::from(answer)).then_some(Self::WrongExpected { expected, answer })
    }

    fn message(self) -> Message {
        match self {
            Self::Invalid(invalid) => message!("read-invalid", invalid = invalid.message()),
            Self::WrongExpected { expected, answer } => {
                message!("read-wrong-expected", expected, answer)
            }
        }
    }
}

impl Mistake {
    pub fn missing_grid<C: Case>(grid: usize) -> Self {
        Self::MissingGrid { name: C::GRID_NAMES[grid], problem: C::PROBLEM, names: C::GRID_NAMES }
    }

    fn message(self) -> Message {
        match self {
            Self::Unexpected(wanted, found) => {
                message!("read-unexpected", wanted = wanted.message(), found = found.message())
            }
            Self::Unreadable(cause) => message!("read-unreadable", cause),
            Self::NulByte => message!("read-nul-byte"),
            Self::TooLong => message!("read-too-long"),
            Self::TooDeep => message!("read-too-deep", most = MAX_DEPTH),
            Self::NotUtf8 => message!("read-not-utf8"),
            Self::ExtraComma => message!("read-extra-comma"),
            Self::JoinedCells(text) => message!("read-joined-cells", text = quote(&text)),
            Self::AmbiguousOrder(names) => {
                message!("read-ambiguous-order", first = names[0], names = names.join(", "))
            }
            Self::MissingGrid { name, problem, names } => {
                let names = names.iter().map(|&name| message!("verbatim", text = name));
                message!("read-missing-grid", name, problem, names = Message::all_of(names))
            }
            Self::RepeatedGrid { name, missing } => {
                message!("read-repeated-grid", name, missing = missing.message())
            }
            Self::MissingField(name) => message!("read-missing-field", name),
            Self::RepeatedField(name) => message!("read-repeated-field", name),
        }
    }
}

impl Wanted {
    fn message(self) -> Message {
        match self {
            Self::Case => message!("wanted-case"),
            Self::Closer(mark, place) => {
                message!("wanted-closer", mark = mark.to_string(), place = place.message())
            }
            Self::FieldName => message!("wanted-field-name"),
            Self::RecordOf(problem) => message!("wanted-record-of", problem),
            Self::NumberAs(name) => message!("wanted-number-as", name),
            Self::Rows => message!("wanted-rows"),
            Self::Row => message!("wanted-row"),
            Self::Number => message!("wanted-number"),
        }
    }
}

impl Found {
    fn message(self) -> Message {
        match self {
            Self::Number(number) => message!("verbatim", text = number),
            Self::Text(text) => message!("verbatim", text = quote(&text)),
            Self::Quoted(text) => message!("found-string", text = quote(&text)),
            Self::List => message!("found-list"),
            Self::Object => message!("found-object"),
            Self::End => message!("found-end"),
        }
    }
}
