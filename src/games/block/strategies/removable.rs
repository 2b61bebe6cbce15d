//! Only the five removable shapes, so that every piece goes.
//!
//! The answer is the number of pieces, so no wrong removal can cancel a missed one.

use super::scatter::{piece_count, scatter};
use crate::draws::random::Random;
use crate::games::block::shape::Tetromino;
use crate::games::geometry::layout::Layout;
use crate::games::model::Demand;

pub fn sketch(random: &mut Random, demand: Demand) -> Layout<Tetromino> {
    let mut layout = Layout::new(demand.side);
    let shapes = random.some_of(Tetromino::REMOVABLE);
    let count = piece_count(random, demand);
    scatter(random, &mut layout, &shapes, count);
    layout
}
