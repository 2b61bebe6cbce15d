//! The features that one case tests.
//!
//! A missed match and a false one could cancel in the answer, so most features count only in a case
//! where the opposite mistake has nothing to act on.

use super::Feature::*;
use super::{CHECKERBOARD, CROWDS, Feature, LARGE_ANSWER, Neighbour, bounding_box, decoys};
use crate::geometry::border::Border;
use crate::geometry::grid::Cell;
use crate::geometry::outline::MAX_CELLS;
use crate::model::Case;
use crate::problems::puzzle::case::{Puzzle, Side};
use crate::problems::puzzle::shape::{CLASSES, Class, Region, tally};
use std::collections::BTreeSet;

pub fn of(puzzle: &Puzzle) -> Vec<Feature> {
    let regions = Side::BOTH.map(|side| puzzle.regions(side));
    let [holes, pieces] = regions
        .each_ref()
        .map(|regions| regions.iter().map(|region| region.shape).collect::<BTreeSet<_>>());
    let counts = regions.each_ref().map(|regions| tally(regions));
    let count = |side: Side, class: Class| counts[side as usize][class.index()];
    let has_surplus =
        |side: Side| Class::all().any(|class| count(side, class) > count(side.other(), class));
    let answer = puzzle.solve() as usize;
    if answer == 0 {
        let is_hopeless = |&side: &Side| {
            regions[side as usize].len() == CHECKERBOARD
                && regions[side.other() as usize].len() >= 200
        };
        return decoys(&holes, &pieces)
            .into_iter()
            .chain(Side::BOTH.into_iter().filter(is_hopeless).map(Hopeless))
            .collect();
    }
    if Side::BOTH.into_iter().all(has_surplus) {
        return Vec::new();
    }

    let mut found = Vec::from_iter((answer >= LARGE_ANSWER).then_some(LargeAnswer));
    let mut filled = [0; MAX_CELLS];
    for class in Class::all() {
        let matches = count(Side::Board, class).min(count(Side::Table, class));
        found.extend((matches > 1).then_some(Twins(class)));
        filled[class.size() - 1] += matches;
        let richer =
            Side::BOTH.into_iter().filter(|&side| matches > 0 && count(side, class) > matches);
        found.extend(richer.map(|side| Surplus(side, class)));
        let [own_holes, own_pieces] = [&holes, &pieces].map(|shapes| {
            class.shapes().iter().filter(|shape| shapes.contains(shape)).collect::<Vec<_>>()
        });
        if let ([hole], [piece]) = (&own_holes[..], &own_pieces[..]) {
            found.push(Pair { hole: **hole, piece: **piece });
        }
    }
    found.extend((1..=MAX_CELLS).filter(|size| filled[size - 1] >= CROWDS[size - 1]).map(Crowd));
    for side in Side::BOTH {
        // A region of a class with a surplus could be lost without changing the answer.
        let is_needed = |region: &Region| {
            count(side, region.shape.class()) <= count(side.other(), region.shape.class())
        };
        found.extend(of_needed(puzzle, side, &regions, is_needed));
    }
    found
}

/// The features of the regions of one side that the answer needs.
fn of_needed(
    puzzle: &Puzzle,
    side: Side,
    regions: &[Vec<Region>; 2],
    is_needed: impl Fn(&Region) -> bool,
) -> Vec<Feature> {
    let (own, size) = (&regions[side as usize], puzzle.size());
    let is_region = |side: Side, cell: Cell| puzzle.grid(side)[cell] == side.value();
    // Two invaded partners might be cut out wrongly in the same way, and still match.
    let mut has_invaded_partner = [false; CLASSES];
    for partner in &regions[side.other() as usize] {
        has_invaded_partner[partner.shape.class().index()] |=
            partner.gaps().any(|cell| is_region(side.other(), cell));
    }
    let mut found = Vec::new();
    for region in own {
        for cell in region.gaps().filter(|&cell| is_region(side, cell)) {
            if is_needed(region) && !has_invaded_partner[region.shape.class().index()] {
                found.push(Invaded(side, region.shape));
            }
            let intruder = own.iter().find(|other| other.cells().any(|own| own == cell));
            found.extend(
                intruder
                    .filter(|other| is_needed(other))
                    .map(|_| Intruder(side, region.shape.class())),
            );
        }
    }
    for &region in own.iter().filter(|region| is_needed(region)) {
        found.push(Matched(side, region.shape));
        let border = Border::touched_by(region, size);
        let [height, width] = bounding_box(region.shape);
        found.extend(border.into_iter().flat_map(|border| {
            [OnBorder(side, border, region.shape.size()), OnEdge(side, border, [height, width])]
        }));
        found.extend(
            [(width, true), (height, false)]
                .into_iter()
                .filter(|&(length, _)| length == size)
                .map(|(_, is_across)| Spans(side, size, is_across)),
        );
        found.extend(
            region
                .cells()
                .any(|cell| cell == (size - 1, size - 1))
                .then_some(FarCorner(side, size)),
        );
        let is_foreign =
            |cell: Cell| is_region(side, cell) && region.cells().all(|own| own != cell);
        let has = |neighbour: &Neighbour| {
            region.cells().filter_map(|cell| neighbour.of(cell, size)).any(is_foreign)
        };
        found.extend(
            Neighbour::ALL.into_iter().filter(has).map(|neighbour| Beside(side, neighbour)),
        );
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::corpus::Feature as _;

    fn described(game_board: [[i32; 3]; 3], table: [[i32; 3]; 3]) -> Vec<String> {
        of(&Puzzle::new(&game_board, &table).unwrap())
            .iter()
            .map(|it| it.description().to_string())
            .collect()
    }

    #[test]
    fn a_feature_counts_only_where_no_opposite_mistake_can_cancel_it() {
        let (pair, decoy) = (
            "the hole # is filled by the piece # alone".to_string(),
            "the hole ### is not filled by the piece ##/#.".to_string(),
        );
        assert!(
            described([[0, 0, 0], [1, 1, 1], [0, 1, 1]], [[0, 0, 0], [0, 0, 0], [0, 0, 1]])
                .contains(&pair)
        );
        assert!(
            described([[0, 0, 0], [1, 1, 1], [1, 1, 1]], [[1, 1, 0], [1, 0, 0], [0, 0, 0]])
                .contains(&decoy)
        );
        assert!(
            described([[0, 0, 0], [1, 1, 1], [0, 1, 1]], [[1, 1, 0], [1, 0, 0], [0, 0, 1]])
                .is_empty()
        );
    }
}
