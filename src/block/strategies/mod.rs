//! The strategies for Block Game, one file each, and the tools that they share.

mod boulders;
mod chain;
mod cycle;
mod dense;
mod edges;
mod held;
mod lanes;
mod near_miss;
mod removable;
mod scatter;
#[cfg(test)]
mod tests;
mod uniform;

pub use cycle::PAIRS as CYCLES;

use super::Board;
use crate::strategy::Strategy;

/// The order is part of what `mix` draws: add to the end.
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
];
