//! Generators, solvers and oracles for problems of the Programmers judge, above all Block Game
//! ([`Board`]) and Puzzle Piece Filling ([`Puzzle`]).
//!
//! [`Options`] makes seeded cases, [`Case`] solves them, [`shrink()`] makes a failing one small,
//! and [`read`] takes cases from text. [`stress`] searches for a case on which a solver fails.
//! For a fuzzer or a property test there are [`check`], [`mutate`] and the feature `proptest`.
//! [`programmers`] has 150 more problems of the judge.
//!
//! ```
//! use boardgen::{Board, Case, Options};
//!
//! for record in Options::seeded(7).sizes(4..=12).generator::<Board>()?.records().take(100) {
//!     assert_eq!(record.case.oracle(), record.expected);
//! }
//! # Ok::<(), boardgen::Refusal>(())
//! ```
//!
//! With `default-features = false` the command line is left out. What remains starts no thread,
//! reads no clock and asks the system for no randomness, so it also builds for WebAssembly.

// Shared code has parts that only one front end uses. The build with both shows what is really unused.
#![cfg_attr(not(all(feature = "cli", feature = "page")), allow(dead_code, unused_imports))]

// The layers, from the bottom up. Each may import only those before it in this list, and
// `tests/library/layers.rs` holds them to that. The blank lines keep rustfmt from sorting them.
mod messages;

mod draws;

mod problem;

mod search;

#[cfg(feature = "front-end")]
mod problem_file;

#[cfg(feature = "cli")]
mod corpus;

pub mod programmers;

mod games;

// This serves the web page, and is no part of the API.
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod page;

#[cfg(feature = "cli")]
mod native;

// This serves the binary, and is no part of the API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[doc(hidden)]
pub use games::fuzz;
pub use games::generate::{Generator, Options, strategies};
pub use games::model::{Case, Invalid, Record, Refusal};
pub use games::read::read;
pub use games::shrink::shrink;
pub use games::stress;
#[cfg(feature = "proptest")]
pub use games::testing::proptest;
pub use games::testing::{check, crossover, mutate};
pub use games::{block::Board, puzzle::Puzzle};
pub use problem::read::ReadError;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
