//! Making a strategy's draft meet `--pieces` and `--answer` exactly.
//!
//! A strategy only sketches its idea. This module keeps as much of the sketch as the counts allow and
//! adds the regions that are lacking, so that no strategy needs to know about counts.

use super::case::{Puzzle, Side};
use super::draft::Draft;
use super::packing;
use super::shape::{CLASSES, Polyomino, Region, tally};
use crate::draws::random::Random;
use crate::games::geometry::layout::{Layout, Shape};
use crate::games::geometry::outline::MAX_CELLS;
use crate::games::model::{Counts, Demand};

/// Draws a strategy's draft, with the regions that define it first. It may miss the counts.
pub type Sketch = fn(&mut Random, Demand) -> Draft;

/// The counts that a strategy can meet whose pattern needs room, and takes `spare` pieces that fill nothing.
pub fn leaves_room(size: usize, counts: Counts, spare: usize) -> bool {
    let area = size * size;
    let answer = counts.answer.unwrap_or(0).min(area);
    let fewest = answer.div_ceil(MAX_CELLS) + spare;
    // A region takes about a cell and a half for each of its own, and four more.
    let most = (area - 3 * answer.min(area / 2) / 2) / 4;
    answer <= 2 * area / 5
        && counts.pieces.is_none_or(|pieces| (fewest.max(1)..=most.min(area / 6)).contains(&pieces))
}

/// A checkerboard has the most pieces. Along any path through a grid, no seven cells in a row are pieces.
pub fn may_exist(size: usize, counts: Counts) -> bool {
    let area = size * size;
    let answer = counts.answer.unwrap_or(0);
    let legal_pieces = answer.div_ceil(MAX_CELLS).max(1)..=area.div_ceil(2);
    answer <= area - area / (MAX_CELLS + 1)
        && counts.pieces.is_none_or(|it| legal_pieces.contains(&it))
}

/// The counts that a strategy can meet if it may fill the grids.
pub fn can_be_packed(size: usize, counts: Counts) -> bool {
    leaves_room(size, counts, 0) || packing::can_make(size, counts)
}

/// A case from `sketch` with the request's counts, which one of the two tests above accepted.
pub fn build(random: &mut Random, demand: Demand, sketch: Sketch) -> Puzzle {
    let Demand { side: size, counts, .. } = demand;
    // Near the limit of a large grid, random attempts are slow and never succeed.
    let attempts = if size <= 8 || leaves_room(size, counts, 0) { 32 } else { 4 };
    for attempt in 0..attempts {
        let mut draft = sketch(random, demand);
        if counts != Counts::default() {
            // Later attempts keep less of the sketch, and pack tightly.
            let least = if attempt < attempts * 3 / 4 { 2 - attempt % 2 } else { 0 };
            let kept = |side| (draft[side].count() >> attempt).max(least);
            draft = trim(&draft, Side::BOTH.map(kept), counts);
            draft.packs_tightly = attempt > 1 && (size > 8 || attempt % 4 > 1);
            if !top_up(random, &mut draft, counts) {
                continue;
            }
        }
        if let Some(puzzle) = draft.finish() {
            return puzzle;
        }
    }
    packing::make(random, size, counts)
        .and_then(|draft| draft.finish())
        .expect("the counts were accepted")
}

/// Keeps the first regions of each side, less the pairs that would exceed the answer.
fn trim(draft: &Draft, kept: [usize; 2], counts: Counts) -> Draft {
    let kept = [kept[0], kept[1].min(counts.pieces.unwrap_or(usize::MAX))];
    let [holes, pieces] = Side::BOTH.map(|side| {
        let regions = draft[side].placed();
        &regions[..kept[side as usize].min(regions.len())]
    });
    let mut unfilled = tally(holes);
    let mut surplus_pairs = [0; CLASSES];
    let mut budget = counts.answer.unwrap_or(usize::MAX);
    for class in pieces.iter().map(|piece| piece.shape.class()) {
        if unfilled[class.index()] > 0 {
            unfilled[class.index()] -= 1;
            match budget.checked_sub(class.size()) {
                Some(left) => budget = left,
                None => surplus_pairs[class.index()] += 1,
            }
        }
    }
    Draft::of([holes, pieces].map(|regions| {
        let mut left = tally(regions);
        let is_kept = |region: &Region| {
            let class = region.shape.class().index();
            left[class] -= 1;
            left[class] >= surplus_pairs[class]
        };
        Layout::of(draft.size(), regions.iter().copied().filter(is_kept))
    }))
}

/// Adds the pairs and the pieces that are lacking, and says whether they all fitted.
fn top_up(random: &mut Random, draft: &mut Draft, counts: Counts) -> bool {
    let slots = |draft: &Draft| counts.pieces.map(|pieces| pieces - draft[Side::Table].count());
    let mut lacking = counts.answer.map_or(0, |answer| answer - draft.answer());
    let mut misses = 0;
    while lacking > 0 {
        // The pieces that are left must be able to supply the rest.
        let smallest = slots(draft)
            .map_or(1, |slots| (lacking + MAX_CELLS).saturating_sub(slots * MAX_CELLS).max(1));
        let largest = lacking.min(MAX_CELLS.saturating_sub(misses / 8));
        if smallest > largest {
            return false;
        }
        let class = random_shape(random, draft, smallest, largest).class();
        if draft.add_classes(random, class, class) { lacking -= class.size() } else { misses += 1 }
    }

    let [holes, pieces] = Side::BOTH.map(|side| tally(draft[side].placed()));
    let fills_nothing =
        |shape: Polyomino| holes[shape.class().index()] <= pieces[shape.class().index()];
    let extra = slots(draft).unwrap_or(usize::from(draft[Side::Table].count() == 0));
    let open: u32 =
        (0..draft.size()).map(|row| draft[Side::Table].open_columns(row).count_ones()).sum();
    let roomy_size = (open as usize / extra.max(1) / 2).clamp(1, MAX_CELLS);
    let (mut added, mut misses) = (0, 0);
    while added < extra {
        if misses >= 8 * roomy_size {
            return false;
        }
        let size = random.between(1, roomy_size - misses / 8);
        let shape = random.pick(Polyomino::of_size(size));
        let is_added = match counts.answer {
            Some(_) => fills_nothing(shape) && draft.add(random, Side::Table, shape),
            None => {
                draft.add_classes(random, shape.class(), shape.class())
                    || draft.add(random, Side::Table, shape)
            }
        };
        if is_added { added += 1 } else { misses += 1 }
    }

    if draft[Side::Board].count() == 0 {
        let shape = random.pick(Polyomino::all());
        let pieces = tally(draft[Side::Table].placed());
        return pieces[shape.class().index()] == 0 && draft.add(random, Side::Board, shape);
    }
    true
}

/// A tight draft gets the largest size, and compact shapes, which waste the least room.
fn random_shape(random: &mut Random, draft: &Draft, smallest: usize, largest: usize) -> Polyomino {
    if !draft.packs_tightly {
        let size = random.between(smallest, largest);
        return random.pick(Polyomino::of_size(size));
    }
    let halo =
        |shape: &Polyomino| shape.outline().halo.iter().map(|row| row.count_ones()).sum::<u32>();
    let tries = (0..4).map(|_| random.pick(Polyomino::of_size(largest)));
    tries.min_by_key(halo).unwrap_or(Polyomino::CELL)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `build` falls back on the packings, and `leaves_room` accepts counts without asking them.
    #[test]
    fn the_packings_cover_all_counts_that_leave_room() {
        for size in 3..=50 {
            let any = |most| (0..=most).map(Some).chain([None]);
            for answer in any(size * size / 2) {
                for counts in any(size * size / 5).map(|pieces| Counts { pieces, answer }) {
                    let is_covered =
                        !leaves_room(size, counts, 0) || packing::can_make(size, counts);
                    assert!(is_covered, "N = {size}, {counts:?}");
                }
            }
        }
    }
}
