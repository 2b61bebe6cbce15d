use super::scatter::{piece_count, scatter};
use crate::block::shape::Tetromino;
use crate::block::{Board, fit};
use crate::draw::Draw;
use crate::layout::Layout;
use crate::strategy::{Brief, Strategy};

pub const STRATEGY: Strategy<Board> = Strategy {
    name: "boulders",
    purpose: "a crowd of removable shapes with a few fixed ones, whose shadows spread through it",
    share: 2,
    accepts: |side, counts| fit::leaves_room(side, counts, 0, 1),
    build: |draw, brief| fit::build(draw, brief, sketch),
};

fn sketch(draw: &mut Draw, brief: Brief) -> Layout<Tetromino> {
    let mut layout = Layout::new(brief.side);
    let (shapes, count) = (
        draw.some_of(Tetromino::REMOVABLE),
        piece_count(draw, brief).max(piece_count(draw, brief)).max(2),
    );
    let boulders = draw.amount(1, count / 30);
    // A boulder near the floor would shade nothing.
    layout.close((brief.side / 2).max(3)..brief.side, u64::MAX);
    scatter(draw, &mut layout, Tetromino::FIXED, boulders);
    let mut layout = Layout::of(brief.side, layout.placed().iter().copied());
    scatter(draw, &mut layout, &shapes, count);
    layout
}
