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

pub use cycle::PAIRS as CYCLES;

use super::Board;
use crate::games::model::Strategy;

/// Each with its weight in `mix`. Seeds rest on those, so a new strategy goes at the end with the weight 0.
pub const ALL: &[(Strategy<Board>, usize)] = &[
    (uniform::STRATEGY, 1),
    (removable::STRATEGY, 2),
    (chain::STRATEGY, 3),
    (cycle::STRATEGY, 2),
    (near_miss::STRATEGY, 3),
    (dense::STRATEGY, 2),
    (edges::STRATEGY, 2),
    (held::STRATEGY, 2),
    (boulders::STRATEGY, 2),
    (groups::STRATEGY, 0),
];
