use super::scatter::{region_count, repeat, sometimes_add_matches};
use crate::draw::Draw;
use crate::puzzle::draft::Draft;
use crate::puzzle::shape::Class;
use crate::puzzle::{Puzzle, fit};
use crate::strategy::{Brief, Strategy};
use std::sync::LazyLock;

pub const STRATEGY: Strategy<Puzzle> = Strategy {
    name: "lookalike",
    purpose: "pieces with a hole's size and bounding box, but another shape",
    share: 2,
    accepts: |size, counts| fit::leaves_room(size, counts, 1),
    build: |draw, brief| fit::build(draw, brief, sketch),
};

/// The groups of two or more classes with one size and one bounding box.
static FAMILIES: LazyLock<Vec<Vec<Class>>> = LazyLock::new(|| {
    let mut classes: Vec<Class> = Class::all().collect();
    classes.sort_by_key(|class| class.looks());
    let families = classes.chunk_by(|a, b| a.looks() == b.looks());
    families.filter(|family| family.len() > 1).map(<[Class]>::to_vec).collect()
});

fn sketch(draw: &mut Draw, brief: Brief) -> Draft {
    let mut draft = Draft::new(brief.side);
    // Each family is split between the sides, or two decoys would fit each other.
    let mut decoys = Vec::new();
    for family in FAMILIES.iter().filter(|family| family[0].outline().extent() <= brief.side) {
        let mut family = family.clone();
        draw.shuffle(&mut family);
        let (holes, pieces) = family.split_at(draw.between(1, family.len() - 1));
        decoys.extend(
            holes
                .iter()
                .cycle()
                .zip(pieces.iter().cycle())
                .take(family.len())
                .map(|(&hole, &piece)| (hole, piece)),
        );
    }
    let decoys = draw.some_of(&decoys);
    repeat(region_count(draw, brief), || {
        let (hole, piece) = draw.pick(&decoys);
        draft.add_classes(draw, hole, piece)
    });
    sometimes_add_matches(draw, &mut draft, brief);
    draft
}
