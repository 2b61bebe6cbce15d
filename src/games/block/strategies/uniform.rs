//! Pieces scattered at random places: the baseline.
//!
//! The places are drawn evenly, but the shapes are not. Half of the boards use only some of them, and
//! in a crowd the shapes that fit most easily are kept most often.

use super::scatter::{piece_count, scatter};
use crate::draws::random::Random;
use crate::games::block::shape::Tetromino;
use crate::games::geometry::layout::Layout;
use crate::games::model::Demand;

pub fn sketch(random: &mut Random, demand: Demand) -> Layout<Tetromino> {
    let mut layout = Layout::new(demand.side);
    let shapes =
        if random.one_in(2) { Tetromino::ALL.to_vec() } else { random.some_of(Tetromino::ALL) };
    let count = piece_count(random, demand);
    scatter(random, &mut layout, &shapes, count);
    layout
}
