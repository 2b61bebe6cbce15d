use super::scatter::{piece_count, scatter};
use crate::block::shape::Tetromino;
use crate::block::{Board, fit};
use crate::draw::Draw;
use crate::layout::Layout;
use crate::strategy::{Brief, Counts, Strategy};

pub const STRATEGY: Strategy<Board> = Strategy {
    name: "removable",
    purpose: "only the five removable shapes, so every piece goes: finds missed removals",
    share: 2,
    accepts: |side, counts| {
        counts.pieces.is_none_or(|pieces| counts.answer.is_none_or(|answer| answer == pieces))
            && fit::can_be_packed(side, all_go(counts))
    },
    build: |draw, brief| fit::build(draw, Brief { counts: all_go(brief.counts), ..brief }, sketch),
};

/// Either count fixes the other.
fn all_go(counts: Counts) -> Counts {
    let count = counts.pieces.or(counts.answer);
    Counts { pieces: count, answer: count }
}

fn sketch(draw: &mut Draw, brief: Brief) -> Layout<Tetromino> {
    let mut layout = Layout::new(brief.side);
    let (shapes, count) = (draw.some_of(Tetromino::REMOVABLE), piece_count(draw, brief));
    scatter(draw, &mut layout, &shapes, count);
    layout
}
