//! Tests that need more than the public API. They are built as a part of the crate.

pub mod search;
mod toy_game;
mod toy_problem;
mod toy_problem_tests;
