use super::scatter::{palette, region_count, repeat};
use crate::draw::Draw;
use crate::puzzle::case::Side;
use crate::puzzle::draft::Draft;
use crate::puzzle::{Puzzle, fit};
use crate::strategy::{Brief, Strategy};

pub const STRATEGY: Strategy<Puzzle> = Strategy {
    name: "uniform",
    purpose: "holes and pieces drawn independently, at random places: the baseline",
    share: 1,
    accepts: fit::can_be_packed,
    build: |draw, brief| fit::build(draw, brief, sketch),
};

fn sketch(draw: &mut Draw, brief: Brief) -> Draft {
    let mut draft = Draft::new(brief.side);
    let classes = palette(draw, brief.side);
    for side in Side::BOTH {
        repeat(region_count(draw, brief), || {
            let class = draw.pick(&classes);
            let shape = draw.pick(class.shapes());
            draft.add(draw, side, shape)
        });
    }
    draft
}
