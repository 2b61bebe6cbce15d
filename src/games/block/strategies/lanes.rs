//! Small patterns side by side, each in columns of its own so that none disturbs another.

use super::scatter::scatter_beneath;
use crate::draws::random::Random;
use crate::games::block::fate::blocks;
use crate::games::block::shape::{Piece, Tetromino};
use crate::games::geometry::grid::Cell;
use crate::games::geometry::layout::Layout;
use crate::games::geometry::outline::top_left;
use crate::games::model::Demand;

/// Where a pattern starts: far enough in for other pieces to fit above it and to its left.
pub const ORIGIN: Cell = (128, 16);

/// How many patterns may fail to come about or to fit before the board is left as it is.
const MOST_MISSES: usize = 2000;

/// Lays out patterns from `pattern`, which gives pieces that do not overlap, or fails.
pub fn lanes(
    random: &mut Random,
    demand: Demand,
    mut pattern: impl FnMut(&mut Random) -> Option<Vec<Piece>>,
) -> Layout<Tetromino> {
    let side = demand.side;
    let wanted = if random.one_in(2) { side } else { random.biased_between(1, side / 3) };
    let widest_gap = random.pick(&[0, 0, 1, side / wanted]);
    let mut layout = Layout::new(side);
    let mut free_from = 0;
    let mut laid = 0;
    let mut misses = 0;
    while laid < wanted && free_from + 4 <= side && misses < MOST_MISSES {
        let pieces = pattern(random).unwrap_or_default();
        let (top, left) = top_left(pieces.iter().map(|piece| (piece.row, piece.column)));
        let height =
            pieces.iter().map(|piece| piece.bottom() + 1 - top).max().unwrap_or(usize::MAX);
        let width = pieces.iter().map(|piece| piece.right() + 1 - left).max().unwrap_or(0);
        if height > side || free_from + width > side {
            misses += 1;
            continue;
        }
        let row = side - height - random.biased_between(0, side - height);
        let column = random.between(free_from, (free_from + widest_gap).min(side - width));
        for piece in pieces {
            let corner = (piece.row - top + row, piece.column - left + column);
            layout.add(Piece::new(piece.shape, corner));
        }
        free_from = column + width;
        laid += 1;
    }
    let mut layout = if random.one_in(2) { layout.mirrored() } else { layout };
    scatter_beneath(random, &mut layout, demand);
    layout
}

/// One of `shapes` at a random place that touches, overlaps or is level with `piece`.
pub fn near(random: &mut Random, shapes: &[Tetromino], piece: Piece) -> Piece {
    let [shape, down, right] = random.each_below([shapes.len(), 5, 5]);
    let corner = ((piece.row + down).wrapping_sub(3), (piece.column + right).wrapping_sub(2));
    Piece::new(shapes[shape], corner)
}

/// One of `shapes` at a random place wholly above `piece`, up to the top of a board of this side.
pub fn above(random: &mut Random, shapes: &[Tetromino], piece: Piece, side: usize) -> Piece {
    let other = near(random, shapes, piece);
    let touching = piece.row - (other.bottom() - other.row + 1);
    let highest = piece.bottom() + 1 - side;
    Piece { row: touching - random.biased_between(0, touching.saturating_sub(highest)), ..other }
}

/// The first of a few pieces from `candidate` that blocks `piece` without overlapping it.
pub fn obstacle(piece: Piece, mut candidate: impl FnMut() -> Piece) -> Option<Piece> {
    (0..16).map(|_| candidate()).find(|&other| blocks(other, piece) && !other.overlaps(piece))
}

/// Blocks `piece` with a fixed shape close to it, if one is soon found to fit.
pub fn add_obstacle(random: &mut Random, layout: &mut Layout<Tetromino>, piece: Piece) {
    let mut candidates = (0..24).map(|_| near(random, Tetromino::FIXED, piece));
    if let Some(obstacle) = candidates.find(|&other| layout.fits(other) && blocks(other, piece)) {
        layout.add(obstacle);
    }
}
