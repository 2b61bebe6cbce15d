use super::scatter::palette;
use crate::draw::Draw;
use crate::layout::Layout;
use crate::puzzle::draft::Draft;
use crate::puzzle::packing::free_squares;
use crate::puzzle::shape::Polyomino;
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
    let classes = palette(draw, brief.side);
    let mut shapes: Vec<Polyomino> =
        classes.iter().map(|class| draw.pick(class.shapes())).collect();
    draw.shuffle(&mut shapes);
    let checkerboards = draw.pick(&[
        [true, true],
        [true, false],
        [false, true],
        [false; 2],
        [false; 2],
        [false; 2],
        [false; 2],
        [false; 2],
    ]);
    Draft::of(checkerboards.map(|is_checkerboard| {
        let mut layout = Layout::new(brief.side);
        if is_checkerboard {
            layout = Layout::of(brief.side, free_squares(&layout));
        } else {
            layout.pack(draw, &shapes, 6, usize::MAX);
        }
        layout
    }))
}
