//! Pieces at random places.

use crate::block::case::MAX_PIECES;
use crate::block::shape::Tetromino;
use crate::draw::Draw;
use crate::layout::Layout;
use crate::strategy::Brief;

/// The number of pieces that the user asked for, or else one of this case's own.
pub fn piece_count(draw: &mut Draw, brief: Brief) -> usize {
    let crowded = ((brief.side * brief.side).div_ceil(6)).min(MAX_PIECES);
    brief.counts.pieces.unwrap_or_else(|| if draw.one_in(64) { 0 } else { draw.amount(1, crowded) })
}

/// Tries random places until the layout has `count` pieces, or the tries run out.
pub fn scatter(
    draw: &mut Draw,
    layout: &mut Layout<Tetromino>,
    shapes: &[Tetromino],
    count: usize,
) {
    layout.scatter(draw, shapes, count, 6 * count + 32);
}

/// Half of the time, scatters more pieces beneath those placed, where they cannot block them.
pub fn scatter_beneath(draw: &mut Draw, layout: &mut Layout<Tetromino>, brief: Brief) {
    if brief.counts.pieces.is_none() && draw.one_in(2) {
        return;
    }
    for piece in layout.placed().to_vec() {
        layout.close(0..piece.bottom() + 1, (2 << piece.right()) - (1 << piece.column));
    }
    let kinds = draw.pick(&[Tetromino::ALL, Tetromino::FIXED, Tetromino::REMOVABLE]);
    let (shapes, count) = (draw.some_of(kinds), piece_count(draw, brief));
    scatter(draw, layout, &shapes, count);
}
