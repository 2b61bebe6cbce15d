//! Reading cases in whatever form people have them, as a stream.
//!
//! People paste cases from the judge, from source code, from blogs and from spreadsheets, so no format has
//! to be named. A [form](form::Form) describes the problem. The [`scanner`] tells data from prose, with
//! [`literal`] for what is in brackets, and the prose counts only where it plainly gives an argument's
//! [name](names) or the answer. What is ambiguous is an error with its place, never a guess.
//!
//! Two adapters say what is data: [`values`] for any problem, and `games/read` for the games.

pub mod error;
pub mod form;
pub mod labels;
pub mod literal;
pub mod names;
mod panel;
pub mod record;
mod scalar;
pub mod scanner;
pub mod text;
mod values;

pub use error::ReadError;
pub use form::Form;
pub use values::{ValueReader, Written};
