//! Only the five removable shapes, so that every piece goes.
//!
//! The answer is the number of pieces, so no wrong removal can cancel a missed one.

use super::scatter::{piece_count, scatter};
use crate::draws::random::Random;
use crate::games::block::shape::Tetromino;
use crate::games::block::{Board, exact_counts};
use crate::games::geometry::layout::Layout;
use crate::games::model::{Counts, Request, Strategy};

pub const STRATEGY: Strategy<Board> = Strategy {
    name: "removable",
    accepts: |side, counts| {
        counts.pieces.is_none_or(|pieces| counts.answer.is_none_or(|answer| answer == pieces))
            && exact_counts::can_be_packed(side, all_go(counts))
    },
    build: |random, request| {
        exact_counts::build(random, Request { counts: all_go(request.counts), ..request }, sketch)
    },
};

/// Either count fixes the other.
fn all_go(counts: Counts) -> Counts {
    let count = counts.pieces.or(counts.answer);
    Counts { pieces: count, answer: count }
}

fn sketch(random: &mut Random, request: Request) -> Layout<Tetromino> {
    let mut layout = Layout::new(request.side);
    let shapes = random.some_of(Tetromino::REMOVABLE);
    let count = piece_count(random, request);
    scatter(random, &mut layout, &shapes, count);
    layout
}
