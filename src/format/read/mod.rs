//! Reading cases in whatever form people have them, as a stream.
//!
//! People paste cases from the judge, from source code, from blogs and from spreadsheets, so no format has
//! to be named. A [form](form::Form) describes the problem. The [`scanner`] tells data from prose, with
//! [`literal`] for what is in brackets, and the prose counts only where it plainly gives an argument's
//! [name](names) or the answer. What is ambiguous is an error with its place, never a guess.
//!
//! Two adapters say what is data: [`values`] for any problem, and [`grids`] for the games.

mod error;
mod form;
mod grids;
mod labels;
mod literal;
mod names;
mod panel;
mod record;
mod scalar;
mod scanner;
pub mod text;
mod values;

pub use error::ReadError;
pub use form::{Form, Scalar, Shape};
pub use grids::{Entry, Reader};
pub use values::{Cases, Written};

use crate::model::Case;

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
