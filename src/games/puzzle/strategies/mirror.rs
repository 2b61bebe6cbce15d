//! Pieces that would fit only if they were flipped.
//!
//! They find solutions that transpose a piece where they mean to rotate it.

use super::scatter::{region_count, repeat, sometimes_add_matches};
use crate::draws::random::Random;
use crate::games::model::Demand;
use crate::games::puzzle::draft::Draft;
use crate::games::puzzle::shape::Class;

pub fn sketch(random: &mut Random, demand: Demand) -> Draft {
    let mut draft = Draft::new(demand.side);
    // The holes get one hand of each pair throughout, or two decoys would fit each other.
    let pairs = Class::fitting(demand.side).filter(|&class| class < class.mirrored());
    let hands: Vec<Class> =
        pairs.map(|class| if random.one_in(2) { class } else { class.mirrored() }).collect();
    let holes = random.some_of(&hands);
    repeat(region_count(random, demand), || {
        let hole = random.pick(&holes);
        draft.add_classes(random, hole, hole.mirrored())
    });
    sometimes_add_matches(random, &mut draft, demand);
    draft
}
