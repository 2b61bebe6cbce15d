use super::scatter::palette;
use crate::draw::Draw;
use crate::layout::Layout;
use crate::outline::MAX_CELLS;
use crate::puzzle::draft::Draft;
use crate::puzzle::packing::free_squares;
use crate::puzzle::shape::{Polyomino, Region};
use crate::puzzle::{Puzzle, fit};
use crate::strategy::{Brief, Strategy};

pub const STRATEGY: Strategy<Puzzle> = Strategy {
    name: "dense",
    purpose: "checkerboards and tight packings: the most regions, and the slowest for naive solutions",
    share: 1,
    accepts: fit::can_be_packed,
    build: |draw, brief| fit::build(draw, brief, sketch),
};

fn sketch(draw: &mut Draw, brief: Brief) -> Draft {
    let mut shapes = if draw.one_in(3) {
        let size = draw.between(2, MAX_CELLS);
        Polyomino::of_size(size).to_vec()
    } else {
        palette(draw, brief.side).iter().map(|class| draw.pick(class.shapes())).collect()
    };
    draw.shuffle(&mut shapes);
    let packed = |draw: &mut Draw| {
        let mut layout = Layout::new(brief.side);
        layout.pack(draw, &shapes, 6, usize::MAX);
        layout
    };
    let checkerboard = || Layout::of(brief.side, free_squares(&Layout::new(brief.side)));
    Draft::of(match draw.below(8) {
        0 => [checkerboard(), checkerboard()],
        1 => [checkerboard(), packed(draw)],
        2 => [packed(draw), checkerboard()],
        3..=5 => [packed(draw), packed(draw)],
        _ => {
            let holes = packed(draw);
            let pieces = holes.placed().iter().map(|&hole| turned(hole, brief.side));
            let pieces = Layout::of(brief.side, pieces);
            [holes, pieces]
        }
    })
}

/// Its place after a quarter turn of the whole grid.
fn turned(region: Region, side: usize) -> Region {
    Region::new(region.shape.turned(), (region.column, side - 1 - region.bottom()))
}
