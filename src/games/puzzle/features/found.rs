//! The features that one case tests.
//!
//! A missed match and a false one could cancel in the answer, so most features count only in a case
//! where the opposite mistake has nothing to act on.

use super::Feature::*;
use super::{CHECKERBOARD, CROWDS, Feature, LARGE_ANSWER, bounding_box, decoys};
use crate::games::geometry::border::Border;
use crate::games::geometry::outline::MAX_CELLS;
use crate::games::puzzle::case::{Puzzle, Side};
use crate::games::puzzle::shape::{CLASSES, Region};
use crate::games::puzzle::survey::Survey;

pub fn of(puzzle: &Puzzle) -> Vec<Feature> {
    let survey = Survey::of(puzzle);
    let [holes, pieces] = Side::BOTH.map(|side| survey.shapes(side));
    let [large_holes, large_pieces] = [&holes, &pieces]
        .map(|shapes| shapes.iter().copied().filter(|it| it.size() > survey.answer()).collect());
    let mut found = decoys(&large_holes, &large_pieces);
    if survey.answer() == 0 {
        let is_hopeless = |&side: &Side| {
            survey.regions(side).len() == CHECKERBOARD && survey.regions(side.other()).len() >= 200
        };
        found.extend(Side::BOTH.into_iter().filter(is_hopeless).map(Hopeless));
        return found;
    }
    if Side::BOTH.into_iter().all(|side| survey.spare_classes(side).next().is_some()) {
        return found;
    }
    if survey.answer() >= LARGE_ANSWER {
        found.push(LargeAnswer);
    }
    let mut filled = [0; MAX_CELLS];
    for class in survey.matched_classes() {
        if survey.pairs(class) > 1 {
            found.push(Twins(class));
        }
        filled[class.size() - 1] += survey.pairs(class);
        let richer = Side::BOTH.into_iter().filter(|&side| survey.has_spare(side, class));
        found.extend(richer.map(|side| Surplus(side, class)));
        let [own_holes, own_pieces] = [&holes, &pieces].map(|shapes| {
            class.shapes().iter().filter(|shape| shapes.contains(shape)).collect::<Vec<_>>()
        });
        if let (&[&hole], &[&piece]) = (&own_holes[..], &own_pieces[..]) {
            found.push(Pair { hole, piece });
        }
    }
    found.extend((1..=MAX_CELLS).filter(|size| filled[size - 1] >= CROWDS[size - 1]).map(Crowd));
    for side in Side::BOTH {
        add_needed_regions(&survey, side, &mut found);
    }
    found
}

fn add_needed_regions(survey: &Survey, side: Side, found: &mut Vec<Feature>) {
    let size = survey.size();
    let regions = survey.regions(side);
    // A region of a class with a surplus could be lost without changing the answer.
    let is_needed = |region: &Region| !survey.has_spare(side, region.shape.class());
    // Two invaded partners might be cut out wrongly in the same way, and still match.
    let mut has_invaded_partner = [false; CLASSES];
    for &other in survey.regions(side.other()) {
        has_invaded_partner[other.shape.class().index()] |= survey.is_invaded(side.other(), other);
    }
    for host in regions {
        for cell in survey.intruding_cells(side, *host) {
            if is_needed(host) && !has_invaded_partner[host.shape.class().index()] {
                found.push(Invaded(side, host.shape));
            }
            if regions.iter().find(|other| other.contains(cell)).is_some_and(is_needed) {
                found.push(Intruder(side, host.shape.class()));
            }
        }
    }
    for region in regions.iter().copied().filter(is_needed) {
        found.push(Matched(side, region.shape));
        let [height, width] = bounding_box(region.shape);
        if let Some(border) = Border::touched_by(region, size) {
            found.push(OnBorder(side, border, region.shape.size()));
            found.push(OnEdge(side, border, [height, width]));
        }
        for (length, is_across) in [(width, true), (height, false)] {
            if length == size {
                found.push(Spans(side, size, is_across));
            }
        }
        if region.contains((size - 1, size - 1)) {
            found.push(FarCorner(side, size));
        }
        found.extend(survey.neighbours(side, region).map(|neighbour| Beside(side, neighbour)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::corpus::Feature as _;

    fn described(game_board: [[i32; 3]; 3], table: [[i32; 3]; 3]) -> Vec<String> {
        let features = of(&Puzzle::new(&game_board, &table).unwrap());
        features.iter().map(|it| it.description().to_string()).collect()
    }

    #[test]
    fn a_feature_counts_only_where_no_opposite_mistake_can_cancel_it() {
        let pair = described([[0, 0, 0], [1, 1, 1], [0, 1, 1]], [[0, 0, 0], [0, 0, 0], [0, 0, 1]]);
        assert!(pair.contains(&"the hole # is filled by the piece # alone".into()));
        let decoy = described([[0, 0, 0], [1, 1, 1], [1, 1, 1]], [[1, 1, 0], [1, 0, 0], [0, 0, 0]]);
        assert!(decoy.contains(&"the hole ### is not filled by the piece ##/#.".into()));
        let both = described([[0, 0, 0], [1, 1, 1], [0, 1, 1]], [[1, 1, 0], [1, 0, 0], [0, 0, 1]]);
        assert_eq!(both, ["the hole ### is not filled by the piece ##/#."]);
    }
}
