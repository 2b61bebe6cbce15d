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
use crate::strategy::Strategy;

/// The order is part of what `mix` draws: add to the end.
pub const ALL: &[Strategy<Puzzle>] = &[
    uniform::STRATEGY,
    matching::STRATEGY,
    mirror::STRATEGY,
    lookalike::STRATEGY,
    intruder::STRATEGY,
    duplicates::STRATEGY,
    sweep::STRATEGY,
    dense::STRATEGY,
    edges::STRATEGY,
    disjoint::STRATEGY,
];
