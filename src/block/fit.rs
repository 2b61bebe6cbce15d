//! Making a strategy's layout meet `--pieces` and `--answer` exactly.

use super::case::{Board, MAX_PIECES};
use super::fate::{Fate, Scene};
use super::shape::{Piece, Tetromino};
use super::{ids, packing};
use crate::draw::Draw;
use crate::layout::Layout;
use crate::strategy::{Brief, Counts};

/// Draws a strategy's layout, with the pieces that define it first. It may miss the counts.
pub type Sketch = fn(&mut Draw, Brief) -> Layout<Tetromino>;

/// How many pieces fit with room to spare for a strategy's pattern.
fn roomy(side: usize) -> usize {
    (side * side / 7).min(MAX_PIECES)
}

/// What a strategy accepts whose pattern needs room, and this many pieces that go and that stay.
pub fn leaves_room(side: usize, counts: Counts, going: usize, staying: usize) -> bool {
    let answer = counts.answer.unwrap_or(going);
    let fewest = answer.saturating_add(staying);
    answer >= going && (fewest..=roomy(side)).contains(&counts.pieces.unwrap_or(fewest))
}

/// What a strategy accepts that may fill the board.
pub fn can_be_packed(side: usize, counts: Counts) -> bool {
    let (answer, most) = (counts.answer.unwrap_or(0), (side * side / 4).min(MAX_PIECES));
    leaves_room(side, counts, 0, 0)
        || (answer..=most).contains(&counts.pieces.unwrap_or(answer))
            && packed(side, counts).is_some()
}

/// A board from `sketch` with the brief's counts, which one of the two tests above accepted.
pub fn build(draw: &mut Draw, brief: Brief, sketch: Sketch) -> Board {
    let Brief { side, counts, .. } = brief;
    // Near the limit of a large board, random attempts are slow and never succeed.
    let attempts = if side <= 8 || leaves_room(side, counts, 0, 0) { 32 } else { 4 };
    for attempt in 0..attempts {
        let layout = sketch(draw, brief);
        if counts.answer.is_none() && counts.pieces.is_none_or(|pieces| pieces == layout.count()) {
            return ids::number(draw, &layout);
        }
        // Later attempts keep less of the sketch, down to its first pattern, and pack tightly.
        let kept = (layout.count() >> attempt).max(3).min(layout.count());
        let mut scene = trim(side, layout.placed()[..kept].to_vec(), counts);
        if top_up(draw, &mut scene, counts, attempt > 1) {
            return ids::number(draw, scene.layout());
        }
    }
    let mut pieces = packed(side, counts).expect("the counts were accepted");
    if counts.pieces.is_none() || counts.answer.is_none() {
        draw.shuffle(&mut pieces);
    }
    pieces.truncate(counts.pieces.or(counts.answer).unwrap_or(0));
    let layout = Layout::of(side, pieces);
    let layout = if draw.one_in(2) { layout.mirrored() } else { layout };
    ids::number(draw, &layout)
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
fn trim(side: usize, mut pieces: Vec<Piece>, counts: Counts) -> Scene {
    let total = counts.pieces.unwrap_or(MAX_PIECES);
    let Some(answer) = counts.answer else {
        return Scene::of(side, &pieces[..total.min(pieces.len())]);
    };
    // Dropping a piece that stays can free others; dropping one that goes changes no fate.
    for (fate, most) in [(Fate::Stays, total - answer), (Fate::Goes, answer)] {
        let (scene, mut seen) = (Scene::of(side, &pieces), 0);
        pieces.retain(|&piece| {
            let has_fate = scene.fate(piece) == fate;
            seen += usize::from(has_fate);
            !has_fate || seen <= most
        });
    }
    Scene::of(side, &pieces)
}

/// Adds the pieces that are lacking, and says whether they all fitted.
fn top_up(draw: &mut Draw, scene: &mut Scene, counts: Counts, tightly: bool) -> bool {
    let going = counts.answer.map_or(0, |answer| answer - scene.count(Fate::Goes));
    let others = counts.pieces.map_or(0, |pieces| pieces - scene.layout().count() - going);
    let fate_of_others = counts.answer.map(|_| Fate::Stays);
    (0..going).all(|_| add_one(draw, scene, Some(Fate::Goes), tightly))
        && (0..others).all(|_| add_one(draw, scene, fate_of_others, tightly))
}

/// Packed tightly, pieces that go gather at the top and the others at the bottom.
fn add_one(draw: &mut Draw, scene: &mut Scene, fate: Option<Fate>, tightly: bool) -> bool {
    let goes = fate == Some(Fate::Goes);
    let mut shapes = if goes { Tetromino::REMOVABLE } else { Tetromino::ALL }.to_vec();
    draw.shuffle(&mut shapes);
    let side = scene.layout().side();
    let start = if tightly { 0 } else { draw.below(side) };
    (start..side).chain(0..start).map(|step| if goes { step } else { side - 1 - step }).any(|row| {
        shapes.iter().any(|&shape| {
            let mut places: Vec<Piece> = scene.layout().places_in_row(shape, row).collect();
            if !tightly {
                draw.shuffle(&mut places);
            }
            places.into_iter().any(|piece| scene.add(piece, fate))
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
