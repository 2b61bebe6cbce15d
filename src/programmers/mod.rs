//! The judge's other problems that are built in, each with a generator, a validator, a solver and an oracle.
//!
//! ```
//! let problem = boardgen::programmers::find("42746").expect("it is built in");
//! for record in problem.records(7).take(10) {
//!     assert_eq!(problem.solve(&record.args)?, record.expected);
//! }
//! # Ok::<(), boardgen::programmers::BrokenLimit>(())
//! ```
//!
//! Unlike those of the two games, these generators may improve from one release to the next, and a seed then gives
//! other cases.

// Each file of `problems/` is one problem. These modules are what those files share.
mod algorithms;
mod brute;
mod clock;
mod definition;
mod limit;
mod prelude;
mod shapes;

mod diagnose;
#[doc(hidden)]
pub mod fuzz;
mod library;
mod listing;
mod problem;
mod problems;
pub(crate) mod recognise;
#[cfg(test)]
mod tests;

pub use definition::BuiltIn;
pub use library::{BrokenLimit, Example, all, find};
pub use listing::Listing;
pub(crate) use problem::Opened;
