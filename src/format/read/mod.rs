//! Reading cases in whatever form people have them, as a stream.
//!
//! People paste cases from the judge, from source code, from blogs and from spreadsheets, so no format has
//! to be named. **Grids are what matters, and other words are passed over.** The [`scanner`] tells data
//! from prose, with [`literal`] for what is in brackets. [`grids`] gathers loose rows, [`lists`] puts grids
//! in the order of their cases, and [`cases`] groups them.
//!
//! The prose counts only where it plainly gives a grid's [name](names), or a case's N or
//! [answer](numbers). What is ambiguous is an error with its place, never a guess.

mod cases;
mod error;
mod grids;
mod lists;
mod literal;
mod names;
mod numbers;
mod panel;
mod record;
mod scanner;
pub mod text;

pub use cases::Reader;
pub use error::ReadError;

use crate::messages::message;
use crate::model::{Case, Invalid};

/// Fewer numbers than these are not taken for a grid that has gone wrong.
const FEWEST_CELLS: usize = 9;

type Rows = Vec<Vec<i64>>;

/// A case as it was written, before validation.
#[derive(Default)]
struct Written {
    grids: Vec<Rows>,
    stated_sizes: Vec<i64>,
    expected: Option<i64>,
}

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
        let entry = entry?;
        if let Some(error) = entry.wrong_answer() {
            return Err(error);
        }
        entry.case.map_err(|invalid| ReadError::invalid(entry.number, entry.line, &invalid))
    })
}

/// A case that could be read. It may still break the problem's rules.
pub struct Entry<C> {
    /// Its position in the input, from 1.
    pub number: usize,
    pub line: usize,
    pub case: Result<C, Invalid>,
    /// Its numbers as they were written.
    pub grids: Vec<Vec<Vec<i64>>>,
    /// The answer that the input gives for it.
    pub expected: Option<i64>,
}

impl<C: Case> Entry<C> {
    /// The error, if the input gives a wrong answer for a valid case.
    pub fn wrong_answer(&self) -> Option<ReadError> {
        let expected = self.expected?;
        let answer = self.case.as_ref().ok()?.solve();
        let cause = || message!("read-wrong-expected", expected, answer);
        (expected != i64::from(answer)).then(|| ReadError::at_line(self.number, self.line, cause()))
    }
}
