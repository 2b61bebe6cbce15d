//! From a solution to the smallest case on which it fails.

mod diagnose;
pub mod hunt;
pub mod plan;
pub mod settle;
mod verdict;

pub use verdict::Verdict;
