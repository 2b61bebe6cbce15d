use super::lanes::add_obstacle;
use crate::block::case::MAX_PIECES;
use crate::block::shape::Tetromino;
use crate::block::{Board, fit};
use crate::border::Border;
use crate::draw::Draw;
use crate::layout::Layout;
use crate::strategy::{Brief, Strategy};

pub const STRATEGY: Strategy<Board> = Strategy {
    name: "edges",
    purpose: "pieces on the borders and in the corners, free or blocked: finds reads past an edge",
    share: 2,
    accepts: |side, counts| {
        fit::leaves_room(side, counts, 0, 1) || fit::leaves_room(side, counts, 1, 0)
    },
    build: |draw, brief| fit::build(draw, brief, sketch),
};

fn sketch(draw: &mut Draw, brief: Brief) -> Layout<Tetromino> {
    let side = brief.side;
    let kinds =
        draw.pick(&[Tetromino::ALL, Tetromino::ALL, Tetromino::REMOVABLE, Tetromino::FIXED]);
    let shapes = draw.some_of(kinds);
    let blocks_them = draw.one_in(3);
    let (mut borders, edges) = (draw.some_of(&Border::CORNERS), draw.some_of(&Border::EDGES));
    for _ in 0..brief.counts.pieces.unwrap_or_else(|| draw.amount(0, 3 * side / 2)) {
        borders.push(draw.pick(&edges));
    }
    let mut layout = Layout::new(side);
    for border in borders {
        let shape = draw.pick(&shapes);
        let piece = border.place(draw, shape, side);
        if layout.count() + 2 <= MAX_PIECES
            && layout.add(piece)
            && blocks_them
            && shape.is_removable()
        {
            add_obstacle(draw, &mut layout, piece);
        }
    }
    layout
}
