//! Reading cases in whatever form people have them, as a stream.
//!
//! People paste cases from the judge, from source code and from spreadsheets, so one lenient grammar
//! covers them all and no format has to be named. The [`lexer`] makes tokens, the [`grammar`] groups
//! them into labelled items, and [`cases`] gathers those into cases. What is ambiguous is an error
//! with its place, never a guess.

mod cases;
mod error;
mod grammar;
mod lexer;

pub use cases::Reader;
pub use error::{Flaw, ReadError};

use crate::model::{Case, Invalid};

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
        let Entry { number, line, case, expected, .. } = entry?;
        let flawed = |flaw| ReadError::flawed(number, line, flaw);
        let case = case.map_err(|invalid| flawed(Flaw::Invalid(invalid)))?;
        Flaw::in_answer(&case, expected).map_or(Ok(case), |flaw| Err(flawed(flaw)))
    })
}

/// A case that could be read. It may still break the problem's rules.
pub struct Entry<C> {
    /// Its position in the input, from 1.
    pub number: usize,
    pub line: usize,
    pub case: Result<C, Invalid>,
    /// Its numbers as they were written.
    #[cfg(feature = "page")]
    pub grids: Vec<Vec<Vec<i64>>>,
    /// The answer that the input gives for it.
    pub expected: Option<i64>,
}
