//! The checks behind this repository's fuzz targets.
//!
//! Each target in `fuzz/fuzz_targets` is one call of a function here, which panics on a finding. They
//! are plain Rust, so `cargo test` runs them too, without a fuzzer.

mod generate;
mod parse;
mod shrink;
mod solve;

pub use generate::generate;
pub use parse::parse;
pub use shrink::shrink;
pub use solve::{differential, differential_with};

use crate::games::geometry::grid::Grid;
use crate::games::model::Case;

/// Our own cases are valid by construction and never meet the validator, except here.
fn assert_valid<C: Case>(case: &C) {
    let rows =
        |grid: &Grid| grid.rows().map(|row| row.iter().map(|&it| it.into()).collect()).collect();
    let grids: Vec<_> = case.grids().iter().map(rows).collect();
    assert_eq!(C::from_grids(&grids).as_ref(), Ok(case));
}

/// Inputs such as a fuzzer starts with.
#[cfg(test)]
fn seeded_bytes(count: u64, longest: usize) -> impl Iterator<Item = Vec<u8>> {
    (0..count).map(move |index| {
        let mut random = crate::draws::random::Random::new(7, index, 0, "bytes");
        (0..random.between(0, longest)).map(|_| random.below(256) as u8).collect()
    })
}
