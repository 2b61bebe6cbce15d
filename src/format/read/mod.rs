//! Reading cases in whatever form people have them, as a stream.

mod cases;
mod grammar;
mod lexer;

pub use cases::Reader;

use crate::invalid::Invalid;
use crate::problem::Case;
use std::fmt;

/// The cases in a text, in any form that `gen solve` reads: records, literals or rows.
///
/// An invalid case or a wrong expected answer gives an error, and reading goes on; text that
/// cannot be understood gives the last item.
///
/// ```
/// use boardgen::{Board, Case};
///
/// let pasted = "int[][] board = {{0,0,0,0}, {0,1,0,0}, {1,1,1,0}, {0,0,0,0}};";
/// let boards: Vec<Board> = boardgen::read(pasted.as_bytes()).collect::<Result<_, _>>()?;
/// assert_eq!(boards[0].solve(), 1);
/// # Ok::<(), boardgen::ReadError>(())
/// ```
pub fn read<C: Case>(input: impl std::io::Read) -> impl Iterator<Item = Result<C, ReadError>> {
    Reader::<C, _>::new(input).map(|entry| {
        let Entry { number, line, case, expected } = entry?;
        let flawed =
            |flaw: String| ReadError(format!("line {line}: {flaw}").into()).in_case(number);
        let case = case.map_err(|invalid| flawed(format!("invalid {invalid}")))?;
        wrong_expected(&case, expected).map_or(Ok(case), |flaw| Err(flawed(flaw)))
    })
}

/// A case that could be read. It may still break the problem's rules.
pub struct Entry<C> {
    /// Its position in the input, from 1.
    pub number: usize,
    pub line: usize,
    pub case: Result<C, Invalid>,
    /// The answer that the input gives for it.
    pub expected: Option<i64>,
}

/// What is wrong with the answer that an input gives for a case, if anything.
pub fn wrong_expected(case: &impl Case, expected: Option<i64>) -> Option<String> {
    let (expected, answer) = (expected?, i64::from(case.solve()));
    (expected != answer).then(|| format!("expected is {expected}, but the answer is {answer}"))
}

/// A place in the text, from 1.
#[derive(Clone, Copy, Debug)]
struct Place {
    line: usize,
    column: usize,
}

impl Place {
    #[cold]
    fn error(self, message: impl fmt::Display) -> ReadError {
        ReadError(format!("{self}: {message}").into())
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "line {}, column {}", self.line, self.column)
    }
}

/// Text that cannot be read as a case. The message names the case, the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(Box<str>);

impl ReadError {
    fn in_case(self, number: usize) -> Self {
        Self(format!("case {number}, {self}").into())
    }
}
