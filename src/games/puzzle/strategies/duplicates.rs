//! Unequal numbers of holes and pieces of one shape.
//!
//! They find solutions that use a piece or a hole twice, and those that lose equal pieces in a set.

use super::scatter::{region_count, repeat};
use crate::draws::random::Random;
use crate::games::model::Demand;
use crate::games::puzzle::case::Side;
use crate::games::puzzle::draft::Draft;
use crate::games::puzzle::shape::Class;

pub fn sketch(random: &mut Random, demand: Demand) -> Draft {
    let mut draft = Draft::new(demand.side);
    // On a small grid, two copies of a large shape leave no room for each other.
    let has_room = |class: &Class| 4 * class.size() <= demand.side * demand.side;
    let mut classes: Vec<Class> = Class::fitting(demand.side).filter(has_room).collect();
    if random.one_in(2) {
        classes.truncate(random.between(1, classes.len()));
    }
    let count = region_count(random, demand);
    let richer_sides = random.some_of(&Side::BOTH);
    let kinds = random.biased_between(1, (count / 3).min(classes.len()));
    random.shuffle_first(&mut classes, kinds);
    draft.packs_tightly = random.one_in(4);
    for &class in &classes[..kinds] {
        let richer = random.pick(&richer_sides);
        let share = (count / kinds).max(2);
        let is_turned = !random.one_in(4);
        let surplus = random.biased_between(1, share - 1);
        let shapes = if is_turned { class.shapes() } else { &class.shapes()[..1] };
        let add_pair = |random: &mut Random, draft: &mut Draft| {
            let (hole, piece) = (random.pick(shapes), random.pick(shapes));
            draft.add_both(random, hole, piece)
        };
        // One pair and the surplus come first, so that a full grid does not lose them.
        add_pair(random, &mut draft);
        repeat(surplus, || {
            let shape = random.pick(shapes);
            draft.add(random, richer, shape)
        });
        repeat(share - surplus - 1, || add_pair(random, &mut draft));
    }
    draft
}
