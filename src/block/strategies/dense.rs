use crate::block::case::MAX_PIECES;
use crate::block::shape::Tetromino;
use crate::block::{Board, fit};
use crate::draw::Draw;
use crate::grid::all_columns;
use crate::layout::Layout;
use crate::strategy::{Brief, Strategy};

pub const STRATEGY: Strategy<Board> = Strategy {
    name: "dense",
    purpose: "pieces packed against each other, as many as fit or 200",
    share: 2,
    accepts: fit::can_be_packed,
    build: |draw, brief| fit::build(draw, brief, sketch),
};

fn sketch(draw: &mut Draw, brief: Brief) -> Layout<Tetromino> {
    let side = brief.side;
    // The removable shapes repeat by a drawn factor, so that some packings come apart deeply.
    let mut shapes = Tetromino::REMOVABLE.repeat(draw.pick(&[1, 1, 4, 16]));
    if !draw.one_in(4) {
        shapes.extend(draw.some_of(Tetromino::FIXED));
    }
    draw.shuffle(&mut shapes);

    // Where the board has more room than the pieces need, they share a window of it.
    let count = brief.counts.pieces.unwrap_or(MAX_PIECES);
    let area = 5 * count + 12;
    let width = draw.between(area.div_ceil(side).clamp(4, side), side);
    let height = (area.div_ceil(width) + 2).min(side);
    let (top, left) = (side - height - draw.amount(0, side - height), draw.amount(0, side - width));
    let mut layout = Layout::new(side);
    layout.close(0..top, u64::MAX);
    layout.close(top..side, !(all_columns(width) << left));
    layout.pack(draw, &shapes, Tetromino::ALL.len(), count);
    if draw.one_in(2) { layout.mirrored() } else { layout }
}
