//! Checkerboards and tight packings.
//!
//! These cases have the most regions, so they find lists that are too short, and are the slowest for a
//! solution that tries every piece on every hole.

use super::scatter::palette;
use crate::draws::random::Random;
use crate::games::geometry::layout::{Layout, Shape};
use crate::games::geometry::outline::MAX_CELLS;
use crate::games::model::Demand;
use crate::games::puzzle::draft::Draft;
use crate::games::puzzle::packing::free_squares;
use crate::games::puzzle::shape::{Polyomino, Region};

pub fn sketch(random: &mut Random, demand: Demand) -> Draft {
    let mut shapes = if random.one_in(3) {
        let size = random.between(2, MAX_CELLS);
        Polyomino::of_size(size).to_vec()
    } else {
        palette(random, demand.side).iter().map(|class| random.pick(class.shapes())).collect()
    };
    random.shuffle(&mut shapes);
    let packed = |random: &mut Random| {
        let mut layout = Layout::new(demand.side);
        layout.pack(random, &shapes, 6, usize::MAX);
        layout
    };
    let checkerboard = || Layout::of(demand.side, free_squares(&Layout::new(demand.side)));
    Draft::of(match random.below(8) {
        0 => [checkerboard(), checkerboard()],
        1 => [checkerboard(), packed(random)],
        2 => [packed(random), checkerboard()],
        3..=5 => [packed(random), packed(random)],
        _ => {
            let holes = packed(random);
            let pieces = holes.placed().iter().map(|&hole| turned(hole, demand.side));
            let pieces = Layout::of(demand.side, pieces);
            [holes, pieces]
        }
    })
}

/// Its place after a quarter turn of the whole grid.
fn turned(region: Region, side: usize) -> Region {
    Region::new(region.shape.turned(), (region.column, side - 1 - region.bottom()))
}
