//! Every feature that some case can have.
//!
//! The list is written down from the rules, and not collected from cases, so a feature that no
//! strategy reaches shows up as a gap in a grade.

use super::Feature::*;
use super::{Feature, Neighbour, SIZES, bounding_box, decoys};
use crate::geometry::border::Border;
use crate::geometry::layout::Shape;
use crate::geometry::outline::MAX_CELLS;
use crate::problems::puzzle::case::Side;
use crate::problems::puzzle::shape::{Class, Polyomino};
use std::collections::BTreeSet;

pub fn all() -> Vec<Feature> {
    let shapes = || Polyomino::all().iter().copied();
    let sizes = || 1..=MAX_CELLS;
    let mut all: Vec<Feature> = Side::BOTH
        .into_iter()
        .flat_map(|side| shapes().map(move |shape| Matched(side, shape)))
        .collect();
    all.extend(
        shapes()
            .flat_map(|hole| hole.class().shapes().iter().map(move |&piece| Pair { hole, piece })),
    );
    let decoys = decoys(&shapes().collect(), &shapes().collect());
    all.extend(decoys.iter().filter(|decoy| matches!(decoy, Mirror { .. })));
    all.extend(decoys.iter().filter(|decoy| !matches!(decoy, Mirror { .. })));
    for side in Side::BOTH {
        let hosts = || shapes().filter(|shape| shape.reachable_gaps().next().is_some());
        all.extend(hosts().map(|host| Invaded(side, host)));
        all.extend(
            hosts()
                .filter(|host| host.class().shapes()[0] == *host)
                .map(|host| Intruder(side, host.class())),
        );
    }
    all.extend(Class::all().flat_map(|class| {
        [Surplus(Side::Board, class), Surplus(Side::Table, class), Twins(class)]
    }));
    let boxes: BTreeSet<[usize; 2]> = shapes().map(bounding_box).collect();
    for side in Side::BOTH {
        all.extend(
            Border::all().flat_map(|border| sizes().map(move |size| OnBorder(side, border, size))),
        );
        all.extend(
            Border::EDGES
                .into_iter()
                .flat_map(|edge| boxes.iter().map(move |&sides| OnEdge(side, edge, sides))),
        );
        all.extend(
            (3..=MAX_CELLS)
                .flat_map(|size| [true, false].map(|is_across| Spans(side, size, is_across))),
        );
        all.extend(Neighbour::ALL.map(|neighbour| Beside(side, neighbour)));
    }
    for side in Side::BOTH {
        all.extend(SIZES.map(|size| FarCorner(side, size)).into_iter().chain([Hopeless(side)]));
    }
    all.extend(sizes().map(Crowd).chain([LargeAnswer]));
    all
}
