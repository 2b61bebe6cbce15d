//! A piece with an obstacle that only just blocks it, or only just does not.
//!
//! Exactly one cell decides the answer, so a solution that checks one cell too few or too many is
//! wrong.

use super::lanes::{ORIGIN, above, lanes, near};
use crate::draws::random::Random;
use crate::games::block::fate::cells_in_the_way;
use crate::games::block::shape::{Piece, Tetromino};
use crate::games::geometry::layout::Layout;
use crate::games::model::Demand;

/// Where the obstacle is, as the holes see it.
#[derive(Clone, Copy)]
enum Miss {
    Inside,
    Above,
    Beside,
}

pub fn sketch(random: &mut Random, demand: Demand) -> Layout<Tetromino> {
    let shapes = random.some_of(Tetromino::REMOVABLE);
    let misses = random.some_of(&[Miss::Inside, Miss::Above, Miss::Beside]);
    lanes(random, demand, |random| {
        let piece = Piece::new(random.pick(&shapes), ORIGIN);
        let miss = random.pick(&misses);
        let is_close = matches!(miss, Miss::Inside) || random.one_in(3);
        let mut candidates = (0..16).map(|_| match is_close {
            true => near(random, Tetromino::FIXED, piece),
            false => above(random, Tetromino::FIXED, piece, demand.side),
        });
        let obstacle =
            candidates.find(|&other| is_miss(miss, other, piece) && !other.overlaps(piece))?;
        Some(vec![obstacle, piece])
    })
}

fn is_miss(miss: Miss, obstacle: Piece, piece: Piece) -> bool {
    let mut cells = cells_in_the_way(obstacle, piece);
    match (miss, cells.next(), cells.next()) {
        (Miss::Beside, None, _) => obstacle.covers(piece),
        (Miss::Inside, Some(cell), None) => piece.has_hole(cell),
        (Miss::Above, Some(cell), None) => cell.0 < piece.row,
        _ => false,
    }
}
