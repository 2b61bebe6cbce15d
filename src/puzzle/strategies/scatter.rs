//! How many regions a case gets, and of which shapes.

use crate::draw::Draw;
use crate::outline::MAX_CELLS;
use crate::puzzle::draft::Draft;
use crate::puzzle::shape::Class;
use crate::strategy::Brief;

/// The number of pieces that the user asked for, or else one of this case's own.
pub fn region_count(draw: &mut Draw, brief: Brief) -> usize {
    brief.counts.pieces.unwrap_or_else(|| draw.amount(1, 2 + brief.side * brief.side / 8))
}

/// This case's classes, to pick from: some sizes, each about as likely, and some of their classes.
pub fn palette(draw: &mut Draw, size: usize) -> Vec<Class> {
    let fitting: Vec<Class> = Class::fitting(size).collect();
    let by_size: Vec<&[Class]> = fitting.chunk_by(|a, b| a.size() == b.size()).collect();
    let mut classes = Vec::new();
    for of_one_size in draw.some_of(&by_size) {
        let some = draw.some_of(of_one_size);
        classes.extend(some.iter().cycle().take(some.len().max(4 * MAX_CELLS)));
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
pub fn sometimes_add_matches(draw: &mut Draw, draft: &mut Draft, brief: Brief) {
    if draw.one_in(3) {
        let (classes, count) = (palette(draw, brief.side), region_count(draw, brief).div_ceil(2));
        repeat(count, || {
            let class = draw.pick(&classes);
            draft.add_classes(draw, class, class)
        });
    }
}
