//! Every feature that some case can have.
//!
//! The list is written down from the rules, and not collected from cases, so a feature that no
//! strategy reaches shows up as a gap in a grade.

use super::Feature::*;
use super::{Feature, Neighbour, SIZES, bounding_box, decoys};
use crate::games::geometry::border::Border;
use crate::games::geometry::layout::Shape;
use crate::games::geometry::outline::MAX_CELLS;
use crate::games::puzzle::case::Side;
use crate::games::puzzle::shape::{Class, Polyomino};
use std::collections::BTreeSet;

pub fn all() -> Vec<Feature> {
    let shapes = || Polyomino::all().iter().copied();
    let sizes = || 1..=MAX_CELLS;
    let mut all = Vec::new();
    for side in Side::BOTH {
        all.extend(shapes().map(|shape| Matched(side, shape)));
    }
    for hole in shapes() {
        all.extend(hole.class().shapes().iter().map(|&piece| Pair { hole, piece }));
    }
    all.extend(decoys(&shapes().collect(), &shapes().collect()));
    for side in Side::BOTH {
        let hosts = || Class::all().filter(|class| class.can_be_invaded());
        all.extend(hosts().flat_map(Class::shapes).map(|&host| Invaded(side, host)));
        all.extend(hosts().map(|host| Intruder(side, host)));
    }
    for class in Class::all() {
        all.extend([Surplus(Side::Board, class), Surplus(Side::Table, class), Twins(class)]);
    }
    let boxes: BTreeSet<[usize; 2]> = shapes().map(bounding_box).collect();
    for side in Side::BOTH {
        for border in Border::all() {
            all.extend(sizes().map(|size| OnBorder(side, border, size)));
        }
        for edge in Border::EDGES {
            all.extend(boxes.iter().map(|&sides| OnEdge(side, edge, sides)));
        }
        for size in 3..=MAX_CELLS {
            all.extend([true, false].map(|is_across| Spans(side, size, is_across)));
        }
        all.extend(Neighbour::ALL.map(|neighbour| Beside(side, neighbour)));
    }
    for side in Side::BOTH {
        all.extend(SIZES.map(|size| FarCorner(side, size)));
        all.push(Hopeless(side));
    }
    all.extend(sizes().map(Crowd).chain([LargeAnswer]));
    all
}
