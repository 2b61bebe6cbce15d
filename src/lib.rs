//! Generators, solvers and oracles for two problems from the Programmers judge: Block Game
//! ([`Board`]) and Puzzle Piece Filling ([`Puzzle`]).
//!
//! [`Options`] makes seeded cases, [`Case`] solves them, [`shrink`] makes a failing one small, and
//! [`read`] takes cases from text. With `default-features = false` the command line is left out.
//!
//! ```
//! use boardgen::{Board, Case, Options};
//!
//! for record in Options::seeded(7).sizes(4..=12).generator::<Board>()?.records().take(100) {
//!     assert_eq!(record.case.oracle(), record.expected);
//! }
//! # Ok::<(), boardgen::Refusal>(())
//! ```

// The modules below the command line have items that only it uses.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod block;
mod border;
mod bytes;
mod draw;
mod fault;
mod format;
mod generate;
mod grid;
mod invalid;
mod layout;
mod outline;
mod picture;
mod problem;
mod puzzle;
mod record;
mod shrink;
mod strategy;
#[cfg(test)]
mod testing;

#[cfg(feature = "cli")]
mod corpus;
#[cfg(feature = "cli")]
mod interrupt;
#[cfg(feature = "cli")]
mod os;
#[cfg(feature = "cli")]
mod runner;
#[cfg(feature = "cli")]
mod stress;

// These serve the binary and the fuzz targets of this repository, and are no part of the API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod fuzz;

pub use block::Board;
#[doc(hidden)]
pub use format::read::{ReadError, read};
pub use generate::{Generator, Options, strategies};
pub use invalid::Invalid;
pub use problem::{Case, Refusal};
pub use puzzle::Puzzle;
pub use record::Record;
pub use shrink::shrink;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
