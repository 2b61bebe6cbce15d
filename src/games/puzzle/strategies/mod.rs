//! The strategies for Puzzle Piece Filling, one file each, and the tools that they share.

mod dense;
mod disjoint;
mod duplicates;
mod edges;
mod intruder;
mod lookalike;
mod matching;
mod mirror;
mod scatter;
mod sweep;
#[cfg(test)]
mod tests;
mod uniform;

use super::Puzzle;
use crate::games::model::Strategy;

/// Each with its weight in `mix`. Seeds rest on those, so a new strategy goes at the end with the weight 0.
pub const ALL: &[(Strategy<Puzzle>, usize)] = &[
    (uniform::STRATEGY, 1),
    (matching::STRATEGY, 2),
    (mirror::STRATEGY, 2),
    (lookalike::STRATEGY, 2),
    (intruder::STRATEGY, 3),
    (duplicates::STRATEGY, 2),
    (sweep::STRATEGY, 2),
    (dense::STRATEGY, 1),
    (edges::STRATEGY, 2),
    (disjoint::STRATEGY, 1),
];
