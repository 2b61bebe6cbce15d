use super::lanes::{ORIGIN, above, lanes, near};
use crate::block::fate::cells_in_the_way;
use crate::block::shape::{Piece, Tetromino};
use crate::block::{Board, fit};
use crate::draw::Draw;
use crate::layout::Layout;
use crate::strategy::{Brief, Strategy};

pub const STRATEGY: Strategy<Board> = Strategy {
    name: "near-miss",
    purpose: "exactly one cell spoils a piece, in or far above a hole; or an obstacle just misses the holes",
    share: 3,
    accepts: |side, counts| fit::leaves_room(side, counts, 0, 1) && counts.pieces != Some(1),
    build: |draw, brief| fit::build(draw, brief, sketch),
};

/// Where the obstacle is, as the holes see it.
#[derive(Clone, Copy)]
enum Miss {
    Inside,
    Above,
    Harmless,
}

fn sketch(draw: &mut Draw, brief: Brief) -> Layout<Tetromino> {
    let shapes = draw.some_of(Tetromino::REMOVABLE);
    let misses = draw.some_of(&[Miss::Inside, Miss::Above, Miss::Harmless]);
    lanes(draw, brief, |draw| {
        let (piece, miss) = (Piece::new(draw.pick(&shapes), ORIGIN), draw.pick(&misses));
        let is_close = match miss {
            Miss::Inside => true,
            Miss::Above | Miss::Harmless => draw.one_in(3),
        };
        let mut candidates = (0..16).map(|_| match is_close {
            true => near(draw, Tetromino::FIXED, piece),
            false => above(draw, Tetromino::FIXED, piece, brief.side),
        });
        let obstacle =
            candidates.find(|&other| is_miss(miss, other, piece) && !other.overlaps(piece))?;
        Some(vec![obstacle, piece])
    })
}

fn is_miss(miss: Miss, obstacle: Piece, piece: Piece) -> bool {
    let mut cells = cells_in_the_way(obstacle, piece);
    match (miss, cells.next(), cells.next()) {
        (Miss::Harmless, None, _) => obstacle.covers(piece),
        (Miss::Inside, Some(cell), None) => piece.gaps().any(|hole| hole == cell),
        (Miss::Above, Some(cell), None) => cell.0 < piece.row,
        _ => false,
    }
}
