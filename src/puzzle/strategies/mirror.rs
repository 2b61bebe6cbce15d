use super::scatter::{region_count, repeat, sometimes_add_matches};
use crate::draw::Draw;
use crate::puzzle::draft::Draft;
use crate::puzzle::shape::Class;
use crate::puzzle::{Puzzle, fit};
use crate::strategy::{Brief, Strategy};

pub const STRATEGY: Strategy<Puzzle> = Strategy {
    name: "mirror",
    purpose: "pieces that would fit only if they were flipped",
    share: 2,
    accepts: |size, counts| fit::leaves_room(size, counts, 1),
    build: |draw, brief| fit::build(draw, brief, sketch),
};

fn sketch(draw: &mut Draw, brief: Brief) -> Draft {
    let mut draft = Draft::new(brief.side);
    // The holes get one hand of each pair throughout, or two decoys would fit each other.
    let pairs = Class::fitting(brief.side).filter(|&class| class < class.mirrored());
    let hands: Vec<Class> =
        pairs.map(|class| if draw.one_in(2) { class } else { class.mirrored() }).collect();
    let holes = draw.some_of(&hands);
    repeat(region_count(draw, brief), || {
        let hole = draw.pick(&holes);
        draft.add_classes(draw, hole, hole.mirrored())
    });
    sometimes_add_matches(draw, &mut draft, brief);
    draft
}
