use super::scatter::{piece_count, scatter};
use crate::block::shape::Tetromino;
use crate::block::{Board, fit};
use crate::draw::Draw;
use crate::layout::Layout;
use crate::strategy::{Brief, Strategy};

pub const STRATEGY: Strategy<Board> = Strategy {
    name: "uniform",
    purpose: "pieces scattered evenly at random: the baseline",
    share: 1,
    accepts: fit::can_be_packed,
    build: |draw, brief| fit::build(draw, brief, sketch),
};

fn sketch(draw: &mut Draw, brief: Brief) -> Layout<Tetromino> {
    let mut layout = Layout::new(brief.side);
    let shapes =
        if draw.one_in(2) { Tetromino::ALL.to_vec() } else { draw.some_of(Tetromino::ALL) };
    let count = piece_count(draw, brief);
    scatter(draw, &mut layout, &shapes, count);
    layout
}
