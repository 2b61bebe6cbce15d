//! Holes and pieces drawn independently, at random places: the baseline.
//!
//! The places are drawn evenly, but the shapes are not. Small ones come more often, or hardly anything
//! would match.

use super::scatter::{palette, region_count, repeat};
use crate::draws::random::Random;
use crate::games::model::Demand;
use crate::games::puzzle::case::Side;
use crate::games::puzzle::draft::Draft;

pub fn sketch(random: &mut Random, demand: Demand) -> Draft {
    let mut draft = Draft::new(demand.side);
    let classes = palette(random, demand.side);
    for side in Side::BOTH {
        repeat(region_count(random, demand), || {
            let class = random.pick(&classes);
            let shape = random.pick(class.shapes());
            draft.add(random, side, shape)
        });
    }
    draft
}
