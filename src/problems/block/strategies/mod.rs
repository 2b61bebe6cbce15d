//! The strategies for Block Game, one file each, and the tools that they share.

mod boulders;
mod chain;
mod cycle;
mod dense;
mod edges;
mod groups;
mod held;
mod lanes;
mod near_miss;
mod removable;
mod scatter;
#[cfg(test)]
mod tests;
mod uniform;

#[cfg(feature = "cli")]
pub use cycle::PAIRS as CYCLES;

use super::Board;
use crate::model::Strategy;

/// A new strategy is listed here, and nowhere else.
pub const ALL: &[Strategy<Board>] = &[
    uniform::STRATEGY,
    removable::STRATEGY,
    chain::STRATEGY,
    cycle::STRATEGY,
    near_miss::STRATEGY,
    dense::STRATEGY,
    edges::STRATEGY,
    held::STRATEGY,
    boulders::STRATEGY,
    groups::STRATEGY,
];

/// What `mix` draws from, with the weights. Seeds rest on this table, so it never changes.
pub const MIX: &[(Strategy<Board>, usize)] = &[
    (uniform::STRATEGY, 1),
    (removable::STRATEGY, 2),
    (chain::STRATEGY, 3),
    (cycle::STRATEGY, 2),
    (near_miss::STRATEGY, 3),
    (dense::STRATEGY, 2),
    (edges::STRATEGY, 2),
    (held::STRATEGY, 2),
    (boulders::STRATEGY, 2),
];
