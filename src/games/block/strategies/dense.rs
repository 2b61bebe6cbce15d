//! Pieces packed against each other, as many as fit.
//!
//! These boards have the most pieces, so they find counters and tables that are too small, and
//! solutions that cannot tell touching pieces apart.

use crate::draws::random::Random;
use crate::games::block::case::MAX_PIECES;
use crate::games::block::shape::Tetromino;
use crate::games::geometry::grid::all_columns;
use crate::games::geometry::layout::Layout;
use crate::games::model::Demand;

pub fn sketch(random: &mut Random, demand: Demand) -> Layout<Tetromino> {
    let side = demand.side;
    // The removable shapes repeat by a drawn factor, so that some packings come apart deeply.
    let mut shapes = Tetromino::REMOVABLE.repeat(random.pick(&[1, 1, 4, 16]));
    if !random.one_in(4) {
        shapes.extend(random.some_of(Tetromino::FIXED));
    }
    random.shuffle(&mut shapes);

    // Where the board has more room than the pieces need, they share a window of it.
    let count = demand.counts.pieces.unwrap_or(MAX_PIECES);
    let area = 5 * count + 12;
    let width = random.between(area.div_ceil(side).clamp(4, side), side);
    let height = (area.div_ceil(width) + 2).min(side);
    let top = side - height - random.biased_between(0, side - height);
    let left = random.biased_between(0, side - width);
    let mut layout = Layout::new(side);
    layout.close(0..top, u64::MAX);
    layout.close(top..side, !(all_columns(width) << left));
    layout.pack(random, &shapes, Tetromino::ALL.len(), count);
    if random.one_in(2) { layout.mirrored() } else { layout }
}
