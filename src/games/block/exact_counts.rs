//! Making a strategy's layout meet `--pieces` and `--answer` exactly.
//!
//! A strategy only sketches its idea. This module keeps as much of the sketch as the counts allow and
//! adds pieces of the fate that is lacking, so that no strategy needs to know about counts.

use super::case::{Board, MAX_PIECES};
use super::fate::{Fate, StableLayout};
use super::shape::{Piece, Tetromino};
use super::{ids, packing};
use crate::draws::random::Random;
use crate::games::geometry::layout::Layout;
use crate::games::model::{Counts, Demand};

/// Draws a strategy's layout, with the pieces that define it first. It may miss the counts.
pub type Sketch = fn(&mut Random, Demand) -> Layout<Tetromino>;

/// How many pieces fit with room to spare for a strategy's pattern.
fn roomy(side: usize) -> usize {
    (side * side / 7).min(MAX_PIECES)
}

/// The counts that a strategy can meet whose pattern needs room, and this many pieces that go and that stay.
pub fn leaves_room(side: usize, counts: Counts, going: usize, staying: usize) -> bool {
    let answer = counts.answer.unwrap_or(going);
    let fewest = answer.saturating_add(staying);
    answer >= going && (fewest..=roomy(side)).contains(&counts.pieces.unwrap_or(fewest))
}

/// Each piece needs four cells and an id, and only a piece can go.
pub fn may_exist(side: usize, counts: Counts) -> bool {
    let answer = counts.answer.unwrap_or(0);
    (answer..=(side * side / 4).min(MAX_PIECES)).contains(&counts.pieces.unwrap_or(answer))
}

/// The counts that a strategy can meet if it may fill the board.
pub fn can_be_packed(side: usize, counts: Counts) -> bool {
    leaves_room(side, counts, 0, 0) || may_exist(side, counts) && packed(side, counts).is_some()
}

/// A board from `sketch` with the request's counts, which one of the two tests above accepted.
pub fn build(random: &mut Random, demand: Demand, sketch: Sketch) -> Board {
    let Demand { side, counts, .. } = demand;
    // Near the limit of a large board, random attempts are slow and never succeed.
    let attempts = if side <= 8 || leaves_room(side, counts, 0, 0) { 32 } else { 4 };
    for attempt in 0..attempts {
        let layout = sketch(random, demand);
        if counts.answer.is_none() && counts.pieces.is_none_or(|pieces| pieces == layout.count()) {
            return ids::number(random, &layout);
        }
        // Later attempts keep less of the sketch, down to its first pattern, and pack tightly.
        let kept = (layout.count() >> attempt).max(3).min(layout.count());
        let mut stable = trim(side, layout.placed()[..kept].to_vec(), counts);
        if top_up(random, &mut stable, counts, attempt > 1) {
            return ids::number(random, stable.layout());
        }
    }
    let mut pieces = packed(side, counts).expect("the counts were accepted");
    if counts.pieces.is_none() || counts.answer.is_none() {
        random.shuffle(&mut pieces);
    }
    pieces.truncate(counts.pieces.or(counts.answer).unwrap_or(0));
    let layout = Layout::of(side, pieces);
    let layout = if random.one_in(2) { layout.mirrored() } else { layout };
    ids::number(random, &layout)
}

/// A packing whose first pieces meet the counts.
fn packed(side: usize, counts: Counts) -> Option<Vec<Piece>> {
    let (pieces, needed) = match (counts.pieces, counts.answer) {
        (Some(pieces), Some(answer)) => (packing::with_answer(side, answer)?, pieces),
        (None, Some(answer)) => (packing::of_removable_shapes(side).to_vec(), answer),
        (pieces, None) => (packing::of_any_shape(side).to_vec(), pieces.unwrap_or(0)),
    };
    (pieces.len() >= needed).then_some(pieces)
}

/// Drops the last pieces until no count is exceeded.
fn trim(side: usize, mut pieces: Vec<Piece>, counts: Counts) -> StableLayout {
    let total = counts.pieces.unwrap_or(MAX_PIECES);
    let Some(answer) = counts.answer else {
        return StableLayout::of(side, &pieces[..total.min(pieces.len())]);
    };
    // Dropping a piece that stays can free others; dropping one that goes changes no fate.
    for (fate, most) in [(Fate::Stays, total - answer), (Fate::Goes, answer)] {
        let (stable, mut seen) = (StableLayout::of(side, &pieces), 0);
        pieces.retain(|&piece| {
            let has_fate = stable.fate(piece) == fate;
            seen += usize::from(has_fate);
            !has_fate || seen <= most
        });
    }
    StableLayout::of(side, &pieces)
}

/// Adds the pieces that are lacking, and says whether they all fitted.
fn top_up(random: &mut Random, stable: &mut StableLayout, counts: Counts, tightly: bool) -> bool {
    let going = counts.answer.map_or(0, |answer| answer - stable.count(Fate::Goes));
    let others = counts.pieces.map_or(0, |pieces| pieces - stable.layout().count() - going);
    let fate_of_others = counts.answer.map(|_| Fate::Stays);
    (0..going).all(|_| add_one(random, stable, Some(Fate::Goes), tightly))
        && (0..others).all(|_| add_one(random, stable, fate_of_others, tightly))
}

/// Packed tightly, pieces that go gather at the top and the others at the bottom.
fn add_one(
    random: &mut Random,
    stable: &mut StableLayout,
    fate: Option<Fate>,
    tightly: bool,
) -> bool {
    let goes = fate == Some(Fate::Goes);
    let mut shapes = if goes { Tetromino::REMOVABLE } else { Tetromino::ALL }.to_vec();
    random.shuffle(&mut shapes);
    let side = stable.layout().side();
    let start = if tightly { 0 } else { random.below(side) };
    (start..side).chain(0..start).map(|step| if goes { step } else { side - 1 - step }).any(|row| {
        shapes.iter().any(|&shape| {
            let mut places: Vec<Piece> = stable.layout().places_in_row(shape, row).collect();
            if !tightly {
                random.shuffle(&mut places);
            }
            places.into_iter().any(|piece| stable.add(piece, fate))
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `build` falls back on the packings, and `leaves_room` accepts counts without asking them.
    #[test]
    fn the_packings_cover_all_counts_that_leave_room() {
        for side in 4..=50 {
            for answer in 0..=roomy(side) {
                let counts = Counts { pieces: Some(roomy(side)), answer: Some(answer) };
                assert!(packed(side, counts).is_some(), "N = {side}, {counts:?}");
            }
        }
    }
}
