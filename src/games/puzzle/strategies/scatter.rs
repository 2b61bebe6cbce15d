//! How many regions a case gets, and of which shapes.

use crate::draws::random::Random;
use crate::games::model::Demand;
use crate::games::puzzle::draft::Draft;
use crate::games::puzzle::shape::Class;

/// A palette repeats the classes of a size until it has so many, which makes the sizes about as likely.
const ENTRIES_PER_SIZE: usize = 24;

/// The number of pieces that the user asked for, or else one of this case's own.
pub fn region_count(random: &mut Random, demand: Demand) -> usize {
    let crowded = 2 + demand.side * demand.side / 8;
    demand.counts.pieces.unwrap_or_else(|| random.biased_between(1, crowded))
}

/// This case's classes, to pick from: some sizes, each about as likely, and some of their classes.
pub fn palette(random: &mut Random, size: usize) -> Vec<Class> {
    let fitting: Vec<Class> = Class::fitting(size).collect();
    let by_size: Vec<&[Class]> = fitting.chunk_by(|a, b| a.size() == b.size()).collect();
    let mut classes = Vec::new();
    for of_one_size in random.some_of(&by_size) {
        let some = random.some_of(of_one_size);
        classes.extend(some.iter().cycle().take(some.len().max(ENTRIES_PER_SIZE)));
    }
    classes
}

/// Calls `add` until it has succeeded `count` times, or has failed too often for the grid to have room.
pub fn repeat(count: usize, mut add: impl FnMut() -> bool) {
    let (mut added, mut misses) = (0, 0);
    while added < count && misses < 10 {
        if add() { added += 1 } else { misses += 1 }
    }
}

/// In one case out of three, adds pairs that do match, so that the answer is not always the same.
pub fn sometimes_add_matches(random: &mut Random, draft: &mut Draft, demand: Demand) {
    if random.one_in(3) {
        add_matches(random, draft, demand, 2);
    }
}

/// Adds pairs that match: a case's own number of them, divided by `divisor`.
pub fn add_matches(random: &mut Random, draft: &mut Draft, demand: Demand, divisor: usize) {
    let classes = palette(random, demand.side);
    repeat(region_count(random, demand).div_ceil(divisor), || {
        let class = random.pick(&classes);
        draft.add_classes(random, class, class)
    });
}
