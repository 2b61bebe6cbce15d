//! Groups of three pieces that are tangled in any way, side by side.
//!
//! A solver that recurses or remembers can go wrong in just one arrangement of who blocks whom, and only
//! in one order of the ids. Other strategies build one arrangement on purpose; this one takes them all.

use super::lanes::{ORIGIN, lanes, near};
use crate::draws::random::Random;
use crate::games::block::fate::blocks;
use crate::games::block::shape::{Piece, Tetromino};
use crate::games::geometry::layout::Layout;
use crate::games::model::Demand;

const GROUP: usize = 3;
const TRIES: usize = 20;
/// How many groups are drawn for each column of the board.
const DRAWS: usize = 4;

pub fn sketch(random: &mut Random, demand: Demand) -> Layout<Tetromino> {
    // Tight tangles are rare by chance. So many groups are drawn, and the narrowest of each kind is kept.
    let mut drawn: Vec<Vec<Piece>> =
        (0..DRAWS * demand.side).filter_map(|_| group(random)).collect();
    drawn.sort_by_cached_key(|group| (kind(group), width(group)));
    drawn.dedup_by_key(|group| kind(group));
    random.shuffle(&mut drawn);
    let mut in_turn = drawn.iter().cycle();
    lanes(random, demand, |_| in_turn.next().cloned())
}

/// Which piece blocks which. A fixed one blocks itself.
fn kind(group: &[Piece]) -> Vec<bool> {
    let is_in_the_way = |&piece: &Piece| group.iter().map(move |&other| blocks(other, piece));
    group.iter().flat_map(is_in_the_way).collect()
}

fn width(group: &[Piece]) -> usize {
    let left = group.iter().map(|piece| piece.column).min().unwrap_or(0);
    group.iter().map(|piece| piece.right() + 1 - left).max().unwrap_or(0)
}

/// Linked pieces in reading order, of which at least two could go.
fn group(random: &mut Random) -> Option<Vec<Piece>> {
    let mut pieces = vec![Piece::new(random.pick(Tetromino::REMOVABLE), ORIGIN)];
    while pieces.len() < GROUP {
        let beside = random.pick(&pieces);
        let shapes = random.pick(&[Tetromino::REMOVABLE, Tetromino::ALL]);
        let is_linked = |new: &Piece| blocks(*new, beside) || blocks(beside, *new);
        let mut tries = (0..TRIES).map(|_| near(random, shapes, beside)).filter(is_linked);
        let new = tries.find(|&new| pieces.iter().all(|&old| !new.overlaps(old)))?;
        pieces.push(new);
    }
    pieces.sort_by_key(|piece| piece.first_cell());
    (pieces.iter().filter(|piece| piece.shape.is_removable()).count() > 1).then_some(pieces)
}
