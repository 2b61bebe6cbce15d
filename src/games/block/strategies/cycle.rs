//! Two or three pieces that block each other for good.
//!
//! A solution that asks recursively whether an obstacle can go loops on these, or lets them all go.

use super::lanes::{ORIGIN, lanes};
use crate::draws::random::Random;
use crate::games::block::fate::blocks;
use crate::games::block::shape::{Piece, Tetromino};
use crate::games::geometry::layout::Layout;
use crate::games::model::Demand;
use std::sync::LazyLock;

/// Every two pieces that block each other.
pub static PAIRS: LazyLock<Vec<[Piece; 2]>> = LazyLock::new(|| {
    let firsts = Tetromino::ALL.iter().map(|&shape| Piece::new(shape, ORIGIN));
    let pairs = firsts.flat_map(|first| close_obstacles(first).map(move |second| [first, second]));
    pairs.filter(|&[first, second]| blocks(first, second)).collect()
});

/// Rings of three in which a removable shape and its obstacle do not block each other directly.
static TRIPLES: LazyLock<Vec<[Piece; 3]>> = LazyLock::new(|| {
    let mut rings = Vec::new();
    for first in Tetromino::REMOVABLE.iter().map(|&shape| Piece::new(shape, ORIGIN)) {
        for second in close_obstacles(first).filter(|&second| !blocks(first, second)) {
            let closes_ring = |&third: &Piece| blocks(first, third) && !first.overlaps(third);
            let thirds = close_obstacles(second).filter(closes_ring);
            rings.extend(thirds.map(|third| [first, second, third]));
        }
    }
    rings
});

/// Every piece that blocks `piece` and shares a row with it.
fn close_obstacles(piece: Piece) -> impl Iterator<Item = Piece> {
    let corners = (0..25).map(move |at| (piece.row + at / 5 - 2, piece.column + at % 5 - 2));
    corners
        .flat_map(|corner| Tetromino::ALL.iter().map(move |&shape| Piece::new(shape, corner)))
        .filter(move |&other| {
            other.bottom() >= piece.row && blocks(other, piece) && !other.overlaps(piece)
        })
}

pub fn sketch(random: &mut Random, demand: Demand) -> Layout<Tetromino> {
    let firsts = random.pick(&[Tetromino::REMOVABLE, Tetromino::REMOVABLE, Tetromino::ALL]);
    let firsts = random.some_of(firsts);
    let has_room_for_three =
        demand.counts.pieces.is_none_or(|pieces| pieces >= 3 + demand.counts.answer.unwrap_or(0));
    let with_triples = has_room_for_three && random.one_in(2);
    lanes(random, demand, |random| {
        if with_triples && random.one_in(2) {
            return Some(random.pick(&TRIPLES).to_vec());
        }
        let pair = random.pick(&PAIRS);
        firsts.contains(&pair[0].shape).then(|| pair.to_vec())
    })
}
