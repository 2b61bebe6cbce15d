//! A crowd of removable shapes with a few fixed ones among them.
//!
//! Each fixed shape holds the pieces below it, which hold others in turn, so the answer depends on long
//! shadows. A solution must get both going and staying right on one board.

use super::scatter::{piece_count, scatter};
use crate::draws::random::Random;
use crate::games::block::shape::Tetromino;
use crate::games::geometry::layout::Layout;
use crate::games::model::Demand;

pub fn sketch(random: &mut Random, demand: Demand) -> Layout<Tetromino> {
    let mut layout = Layout::new(demand.side);
    let shapes = random.some_of(Tetromino::REMOVABLE);
    let count = piece_count(random, demand).max(piece_count(random, demand)).max(2);
    let boulders = random.biased_between(1, count / 30);
    // A boulder near the floor would shade nothing.
    layout.close((demand.side / 2).max(3)..demand.side, u64::MAX);
    scatter(random, &mut layout, Tetromino::FIXED, boulders);
    let mut layout = Layout::of(demand.side, layout.placed().iter().copied());
    scatter(random, &mut layout, &shapes, count);
    layout
}
