//! Pieces at random places.

use crate::draws::random::Random;
use crate::games::block::case::MAX_PIECES;
use crate::games::block::shape::Tetromino;
use crate::games::geometry::layout::Layout;
use crate::games::model::Demand;

/// The number of pieces that the user asked for, or else one of this case's own.
pub fn piece_count(random: &mut Random, demand: Demand) -> usize {
    let crowded = ((demand.side * demand.side).div_ceil(6)).min(MAX_PIECES);
    let own = || if random.one_in(64) { 0 } else { random.biased_between(1, crowded) };
    demand.counts.pieces.unwrap_or_else(own)
}

/// Tries random places until the layout has `count` pieces, or the tries run out.
pub fn scatter(
    random: &mut Random,
    layout: &mut Layout<Tetromino>,
    shapes: &[Tetromino],
    count: usize,
) {
    layout.scatter(random, shapes, count, 6 * count + 32);
}

/// Half of the time, scatters more pieces beneath those placed, where they cannot block them.
pub fn scatter_beneath(random: &mut Random, layout: &mut Layout<Tetromino>, demand: Demand) {
    if demand.counts.pieces.is_none() && random.one_in(2) {
        return;
    }
    for piece in layout.placed().to_vec() {
        layout.close(0..piece.bottom() + 1, (2 << piece.right()) - (1 << piece.column));
    }
    let kinds = random.pick(&[Tetromino::ALL, Tetromino::FIXED, Tetromino::REMOVABLE]);
    let shapes = random.some_of(kinds);
    let count = piece_count(random, demand);
    scatter(random, layout, &shapes, count);
}
