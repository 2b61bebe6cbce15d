//! Every feature that some case can have.
//!
//! The list is written down from the rules, and not collected from cases, so a feature that no
//! strategy reaches shows up as a gap in a grade.

use super::Feature::*;
use super::{Blockage, FAR, Feature, ID_DISTANCES, LONGEST_SHADOW, SIZES, ScanOrder, hold};
use crate::games::block::case::{MAX_ID, MAX_PIECES};
use crate::games::block::fate::{Fate, blocks};
use crate::games::block::ids::BOUNDARY_IDS;
use crate::games::block::shape::{Piece, Tetromino};
use crate::games::block::strategies::CYCLES;
use crate::games::geometry::border::Border;
use crate::games::geometry::grid::MAX_SIDE;
use crate::games::geometry::layout::Shape;
use std::collections::HashSet;

pub fn all() -> Vec<Feature> {
    let mut all = Vec::new();
    let fates = [Fate::Goes, Fate::Stays];
    let removable = || Tetromino::REMOVABLE.iter().copied();
    for border in Border::all() {
        all.extend(removable().map(|shape| OnBorder(shape, border, Fate::Goes)));
        let staying = Tetromino::ALL.iter().filter(|&&shape| !is_walled_in(shape, border));
        all.extend(staying.map(|&shape| OnBorder(shape, border, Fate::Stays)));
    }
    for shape in removable() {
        for (hole, (row, column)) in shape.outline().gaps().enumerate() {
            // Only a hole at the side can be entered without covering it or the other one.
            if column == 0 || column + 1 == shape.outline().width() {
                all.push(Hole(shape, hole, Blockage::OnlyInside));
            }
            all.push(Hole(shape, hole, Blockage::Above(0)));
            if row == 0 {
                all.extend([1, 2, 3, FAR].map(|rows| Hole(shape, hole, Blockage::Above(rows))));
                all.push(Hole(shape, hole, Blockage::OnlyInTopRow));
            }
        }
    }
    for shape in removable() {
        add_possible_holds(shape, &mut all);
        for (hole, _) in shape.outline().gaps().enumerate().filter(|(_, cell)| cell.0 == 0) {
            let pairs = [[Fate::Goes; 2], fates, [Fate::Stays, Fate::Goes]];
            all.extend(pairs.map(|fates| HeldTwice { shape, hole, fates }));
        }
    }
    // No piece is narrow enough to cover the middle of a T alone.
    for shape in removable().filter(|&shape| shape != Tetromino::FLAT_T) {
        all.extend(Tetromino::FIXED.iter().map(|&by| Spared { shape, by }));
    }
    for shape in removable() {
        all.extend([true, false].map(|on_left| Beside { shape, on_left }));
    }
    let cycles = CYCLES.iter().filter(|[first, _]| first.shape.is_removable());
    all.extend(cycles.map(|[first, second]| Cycle { shape: first.shape, with: second.shape }));
    all.extend((1..MAX_SIDE).map(Rounds));
    all.extend([Deepest(4), Deepest(5)]);
    all.extend((2..=LONGEST_SHADOW).map(Shadow));
    for (order, most) in ScanOrder::ALL {
        all.extend((2..=most).map(|scans| Scans(order, scans)));
    }
    all.extend(ID_DISTANCES.map(IdsApart));
    all.extend((1..=MAX_ID).map(|id| Id(id, Fate::Goes)));
    all.extend(BOUNDARY_IDS.map(|id| Id(id, Fate::Stays)));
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
fn add_possible_holds(shape: Tetromino, all: &mut Vec<Feature>) {
    let piece = Piece::new(shape, (3, 2));
    let corners = (0..5).flat_map(|row| (0..5).map(move |column| (row, column)));
    let places =
        corners.flat_map(|corner| Tetromino::ALL.iter().map(move |&by| Piece::new(by, corner)));
    let is_outside = |column| {
        piece.gaps().all(|hole| hole.1 < column) || piece.gaps().all(|hole| hole.1 > column)
    };
    for by in places.filter(|&by| blocks(by, piece) && !by.overlaps(piece)) {
        if by.shape.is_removable() {
            all.push(hold(piece, by, Fate::Goes));
        }
        // A removable obstacle stays only if a third piece can block it and nothing else.
        if !by.shape.is_removable() || by.gaps().any(|own| is_outside(own.1)) {
            all.push(hold(piece, by, Fate::Stays));
        }
    }
}

/// Whether, in this corner, the board's edges and its own cells keep everything out of its holes.
fn is_walled_in(shape: Tetromino, border: Border) -> bool {
    let top_row = shape.outline().rows[0];
    let is_closed = border == Border::TOP_LEFT && top_row == 1 << (shape.outline().width() - 1)
        || border == Border::TOP_RIGHT && top_row == 1;
    shape.is_removable() && is_closed
}
