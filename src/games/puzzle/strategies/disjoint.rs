//! Each shape on one side only, so that nothing fits.
//!
//! The answer is 0, so no missed match can cancel a false one.

use super::scatter::{region_count, repeat};
use crate::draws::random::Random;
use crate::games::model::Demand;
use crate::games::puzzle::case::Side;
use crate::games::puzzle::draft::Draft;
use crate::games::puzzle::shape::{CLASSES, Class};

pub fn sketch(random: &mut Random, demand: Demand) -> Draft {
    let mut draft = Draft::new(demand.side);
    let mut classes: Vec<Class> = Class::fitting(demand.side).collect();
    random.shuffle(&mut classes);
    let splits_mirror_pairs = random.one_in(2);
    let mut sides = [None; CLASSES];
    for (turn, class) in classes.iter().enumerate() {
        sides[class.index()] = match sides[class.mirrored().index()] {
            Some(side) if splits_mirror_pairs => Some(Side::other(side)),
            _ => Some(Side::BOTH[turn % 2]),
        };
    }
    draft.packs_tightly = random.one_in(2);
    let count = region_count(random, demand);
    for side in Side::BOTH {
        // Every class once, before any comes in a second orientation.
        let own = classes.iter().filter(|class| sides[class.index()] == Some(side));
        let starts: Vec<_> = own.map(|class| (class.shapes(), random.below(4))).collect();
        let mut shapes = (0..4).flat_map(|turn| {
            let unused = starts.iter().filter(move |(shapes, _)| turn < shapes.len());
            unused.map(move |(shapes, start)| shapes[(start + turn) % shapes.len()])
        });
        repeat(count, || shapes.next().is_some_and(|shape| draft.add(random, side, shape)));
    }
    draft
}
