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
use super::exact_counts::{build, can_be_packed, leaves_room};
use crate::games::model::{Counts, Demand, Strategy, sketched};

pub const ALL: &[Strategy<Board>] = &[
    sketched!("uniform", 1, uniform, can_be_packed),
    Strategy {
        name: "removable",
        weight: 2,
        can_meet: |side, it| {
            let are_equal =
                it.pieces.zip(it.answer).is_none_or(|(pieces, answer)| pieces == answer);
            are_equal && can_be_packed(side, all_go(it))
        },
        build: |random, it| {
            build(random, Demand { counts: all_go(it.counts), ..it }, removable::sketch)
        },
    },
    sketched!("chain", 3, chain, |side, it| leaves_room(side, it, 2, 0)),
    sketched!("cycle", 2, cycle, |side, it| leaves_room(side, it, 0, 2)),
    sketched!("near-miss", 3, near_miss, |side, it| leaves_room(side, it, 0, 1)
        && it.pieces != Some(1)),
    sketched!("dense", 2, dense, can_be_packed),
    sketched!("edges", 2, edges, |side, it| leaves_room_for_alike(side, it, 1)),
    sketched!("held", 2, held, |side, it| leaves_room_for_alike(side, it, 2)),
    sketched!("boulders", 2, boulders, |side, it| leaves_room(side, it, 0, 1)),
    sketched!("groups", 0, groups, |side, it| leaves_room(side, it, 0, 0)),
];

/// For a pattern of so many pieces that all go or all stay.
fn leaves_room_for_alike(side: usize, counts: Counts, pieces: usize) -> bool {
    leaves_room(side, counts, 0, pieces) || leaves_room(side, counts, pieces, 0)
}

/// Either count fixes the other.
fn all_go(counts: Counts) -> Counts {
    let count = counts.pieces.or(counts.answer);
    Counts { pieces: count, answer: count }
}
