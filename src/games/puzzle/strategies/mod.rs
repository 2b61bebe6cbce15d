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
use super::exact_counts::{build, can_be_packed, leaves_room};
use crate::games::model::{Counts, Demand, Strategy, sketched};

pub const ALL: &[Strategy<Puzzle>] = &[
    sketched!("uniform", 1, uniform, can_be_packed),
    sketched!("matching", 2, matching, |size, it| it.answer != Some(0) && can_be_packed(size, it)),
    sketched!("mirror", 2, mirror, |size, it| leaves_room(size, it, 1)),
    sketched!("lookalike", 2, lookalike, |size, it| leaves_room(size, it, 1)),
    sketched!("intruder", 3, intruder, |size, it| {
        it.answer.is_none_or(|answer| answer >= 5)
            && it.pieces != Some(1)
            && leaves_room(size, it, 0)
    }),
    sketched!("duplicates", 2, duplicates, leaves_room_for_a_match),
    sketched!("sweep", 2, sweep, leaves_room_for_a_match),
    sketched!("dense", 1, dense, can_be_packed),
    sketched!("edges", 2, edges, leaves_room_for_a_match),
    Strategy {
        name: "disjoint",
        weight: 1,
        can_meet: |size, it| it.answer.unwrap_or(0) == 0 && leaves_room(size, it, 1),
        build: |random, it| {
            // Pieces that make up a number must not fit either.
            let answer = it.counts.pieces.and(Some(0)).or(it.counts.answer);
            build(random, Demand { counts: Counts { answer, ..it.counts }, ..it }, disjoint::sketch)
        },
    },
];

fn leaves_room_for_a_match(size: usize, counts: Counts) -> bool {
    counts.answer != Some(0) && leaves_room(size, counts, 0)
}
