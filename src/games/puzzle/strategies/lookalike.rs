//! Pieces with a hole's size and bounding box, but another shape.
//!
//! They find solutions that compare a summary of two shapes instead of their cells.

use super::scatter::{region_count, repeat, sometimes_add_matches};
use crate::draws::random::Random;
use crate::games::model::Demand;
use crate::games::puzzle::draft::Draft;
use crate::games::puzzle::shape::Class;
use std::sync::LazyLock;

/// The groups of two or more classes with one size and one bounding box.
static FAMILIES: LazyLock<Vec<Vec<Class>>> = LazyLock::new(|| {
    let mut classes: Vec<Class> = Class::all().collect();
    classes.sort_by_key(|class| class.size_and_box());
    let families = classes.chunk_by(|a, b| a.size_and_box() == b.size_and_box());
    families.filter(|family| family.len() > 1).map(<[Class]>::to_vec).collect()
});

pub fn sketch(random: &mut Random, demand: Demand) -> Draft {
    let mut draft = Draft::new(demand.side);
    // Each family is split between the sides, or two decoys would fit each other.
    let mut decoys = Vec::new();
    for family in FAMILIES.iter().filter(|family| family[0].outline().extent() <= demand.side) {
        let mut family = family.clone();
        random.shuffle(&mut family);
        let (holes, pieces) = family.split_at(random.between(1, family.len() - 1));
        let pairs = holes.iter().copied().cycle().zip(pieces.iter().copied().cycle());
        decoys.extend(pairs.take(family.len()));
    }
    let decoys = random.some_of(&decoys);
    repeat(region_count(random, demand), || {
        let (hole, piece) = random.pick(&decoys);
        draft.add_classes(random, hole, piece)
    });
    sometimes_add_matches(random, &mut draft, demand);
    draft
}
