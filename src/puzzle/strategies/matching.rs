use super::scatter::{palette, region_count, repeat};
use crate::draw::Draw;
use crate::puzzle::draft::Draft;
use crate::puzzle::{Puzzle, fit};
use crate::strategy::{Brief, Strategy};

pub const STRATEGY: Strategy<Puzzle> = Strategy {
    name: "matching",
    purpose: "the table holds the board's holes, rotated and moved: finds missed matches",
    share: 2,
    accepts: |size, counts| counts.answer != Some(0) && fit::can_be_packed(size, counts),
    build: |draw, brief| fit::build(draw, brief, sketch),
};

fn sketch(draw: &mut Draw, brief: Brief) -> Draft {
    let mut draft = Draft::new(brief.side);
    let classes = palette(draw, brief.side);
    repeat(region_count(draw, brief), || {
        let class = draw.pick(&classes);
        draft.add_classes(draw, class, class)
    });
    draft
}
