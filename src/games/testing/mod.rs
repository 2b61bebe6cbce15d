//! What a fuzzer or a property test needs, for our solvers and for anyone's.
//!
//! [`check`] turns a wrong answer into a shrunk finding, and [`mutate`] leads a fuzzer to cases of every
//! size. The crate's root exports them. Our own fuzz targets use the same two.

mod check;
mod mutate;
#[cfg(feature = "proptest")]
pub mod proptest;

pub use check::check;
pub use mutate::{crossover, mutate};
