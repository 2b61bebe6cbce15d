//! Every feature that some case can have.
//!
//! The list is written down from the rules, and not collected from cases, so a feature that no
//! strategy reaches shows up as a gap in a grade.

use super::Feature::*;
use super::{Blockage, FAR, Feature, ID_DISTANCES, LONGEST_SHADOW, Order, SIZES, hold};
use crate::geometry::border::Border;
use crate::geometry::grid::MAX_SIDE;
use crate::geometry::layout::Shape;
use crate::problems::block::case::{MAX_ID, MAX_PIECES};
use crate::problems::block::fate::{Fate, blocks};
use crate::problems::block::ids::BOUNDARY_IDS;
use crate::problems::block::shape::{Piece, Tetromino};
use crate::problems::block::strategies::CYCLES;
use std::collections::HashSet;

pub fn all() -> Vec<Feature> {
    let (mut all, fates) = (Vec::new(), [Fate::Goes, Fate::Stays]);
    let removable = || Tetromino::REMOVABLE.iter().copied();
    for border in Border::all() {
        all.extend(removable().map(|shape| OnBorder(shape, border, Fate::Goes)));
        let can_stay = |shape: &&Tetromino| !shape.is_removable() || !is_walled_in(**shape, border);
        all.extend(
            Tetromino::ALL
                .iter()
                .filter(can_stay)
                .map(|&shape| OnBorder(shape, border, Fate::Stays)),
        );
    }
    for shape in removable() {
        for (hole, (row, column)) in shape.outline().gaps().enumerate() {
            // Only a hole at the side can be entered without covering it or the other one.
            let is_at_side = column == 0 || column + 1 == shape.outline().width();
            all.extend(is_at_side.then_some(Hole(shape, hole, Blockage::OnlyInside)));
            let heights: &[usize] = if row == 0 { &[0, 1, 2, 3, FAR] } else { &[0] };
            all.extend(heights.iter().map(|&rows| Hole(shape, hole, Blockage::Above(rows))));
            all.extend((row == 0).then_some(Hole(shape, hole, Blockage::OnlyInTopRow)));
        }
    }
    for shape in removable() {
        all.extend(possible_holds(shape));
        for (hole, _) in shape.outline().gaps().enumerate().filter(|(_, cell)| cell.0 == 0) {
            let pairs = [[Fate::Goes; 2], fates, [Fate::Stays, Fate::Goes]];
            all.extend(pairs.map(|fates| HeldTwice { shape, hole, fates }));
        }
    }
    // No piece is narrow enough to cover the middle of a T alone.
    for shape in removable().filter(|&shape| shape != Tetromino::FLAT_T) {
        all.extend(Tetromino::FIXED.iter().map(|&by| Spared { shape, by }));
    }
    all.extend(
        removable().flat_map(|shape| [true, false].map(|on_left| Beside { shape, on_left })),
    );
    let cycles = CYCLES.iter().filter(|[first, _]| first.shape.is_removable());
    all.extend(cycles.map(|[first, second]| Cycle { shape: first.shape, with: second.shape }));
    all.extend(
        (1..MAX_SIDE)
            .map(Rounds)
            .chain([4, 5].map(Deepest))
            .chain((2..=LONGEST_SHADOW).map(Shadow)),
    );
    all.extend(
        Order::ALL
            .into_iter()
            .flat_map(|(order, most)| (2..=most).map(move |scans| Scans(order, scans))),
    );
    all.extend(ID_DISTANCES.map(IdsApart));
    all.extend(
        (1..=MAX_ID).map(|id| Id(id, Fate::Goes)).chain(BOUNDARY_IDS.map(|id| Id(id, Fate::Stays))),
    );
    all.extend(SIZES.into_iter().flat_map(|side| fates.map(|fate| FarCorner(side, fate))));
    let extremes = [
        (4, 0, 0),
        (4, 4, 0),
        (4, 3, 3),
        (50, 0, 0),
        (50, MAX_PIECES, 0),
        (50, MAX_PIECES, MAX_PIECES),
        (30, MAX_PIECES, MAX_PIECES),
    ];
    all.extend(extremes.map(|(side, pieces, answer)| Extreme { side, pieces, answer }));
    all.extend([Mixed(5), Mixed(50)]);
    let mut seen = HashSet::new();
    all.retain(|&feature| seen.insert(feature));
    all
}

/// Each way in which one obstacle can hold the shape, with repeats.
fn possible_holds(shape: Tetromino) -> impl Iterator<Item = Feature> {
    let piece = Piece::new(shape, (3, 2));
    let corners = (0..5).flat_map(|row| (0..5).map(move |column| (row, column)));
    let places =
        corners.flat_map(|corner| Tetromino::ALL.iter().map(move |&by| Piece::new(by, corner)));
    places.filter(move |&by| blocks(by, piece) && !by.overlaps(piece)).flat_map(move |by| {
        // A removable obstacle stays only if a third piece can block it and nothing else.
        let is_outside = |column| {
            piece.gaps().all(|hole| hole.1 < column) || piece.gaps().all(|hole| hole.1 > column)
        };
        let has_own_column = by.gaps().any(|own| is_outside(own.1));
        let goes = by.shape.is_removable().then(|| hold(piece, by, Fate::Goes));
        goes.into_iter().chain(
            (!by.shape.is_removable() || has_own_column).then(|| hold(piece, by, Fate::Stays)),
        )
    })
}

/// Whether, in this corner, the board's edges and its own cells keep everything out of its holes.
fn is_walled_in(shape: Tetromino, border: Border) -> bool {
    let top_row = shape.outline().rows[0];
    border == Border::TOP_LEFT && top_row == 1 << (shape.outline().width() - 1)
        || border == Border::TOP_RIGHT && top_row == 1
}
