//! What a case exercises.
//!
//! A missed match and a false match in one case would cancel. So a feature about matching counts
//! only where one side has nothing left over, and a decoy only where it is larger than the answer.

mod found;
mod listed;

pub use found::of;
pub use listed::all;

use super::MESSAGES;
use super::case::Side;
use super::shape::{Class, Polyomino};
use super::survey::Neighbour;
use crate::games::corpus;
use crate::games::geometry::border::Border;
use crate::games::geometry::grid::MAX_SIDE;
use crate::games::geometry::layout::Shape;
use crate::games::geometry::outline::MAX_CELLS;
use crate::messages::{Message, message};
use Feature::*;
use std::collections::BTreeSet;

/// The extremes, and the sizes round the width of a 32-bit mask.
const SIZES: [usize; 6] = [3, 4, 32, 33, 49, 50];
const CHECKERBOARD: usize = MAX_SIDE * MAX_SIDE / 2;
/// For each size of region, nearly as many as fit.
const CROWDS: [usize; MAX_CELLS] = [CHECKERBOARD, 513, 330, 257, 200, 180];
const LARGE_ANSWER: usize = 1500;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Feature {
    Matched(Side, Polyomino),
    Pair {
        hole: Polyomino,
        piece: Polyomino,
    },
    Mirror {
        hole: Polyomino,
        piece: Polyomino,
    },
    Decoy {
        hole: Class,
        piece: Class,
    },
    OtherSize {
        hole: usize,
        piece: usize,
    },
    Invaded(Side, Polyomino),
    /// The region that reaches into a bounding box of this class has a match.
    Intruder(Side, Class),
    Surplus(Side, Class),
    Twins(Class),
    /// So many regions of one size have matches that a short list overflows.
    Crowd(usize),
    /// A region of this height and width on an edge.
    OnEdge(Side, Border, [usize; 2]),
    /// A region reaches across the whole of a grid of this size, along a row or not.
    Spans(Side, usize, bool),
    OnBorder(Side, Border, usize),
    Beside(Side, Neighbour),
    FarCorner(Side, usize),
    /// A checkerboard on this side, with no match in a full grid on the other.
    Hopeless(Side),
    LargeAnswer,
}

impl Neighbour {
    fn description(self) -> Message {
        match self {
            Self::Diagonal => message!(MESSAGES, "neighbour-diagonal"),
            Self::AntiDiagonal => message!(MESSAGES, "neighbour-anti-diagonal"),
            Self::AcrossRowEnds => message!(MESSAGES, "neighbour-across-row"),
            Self::AcrossColumnEnds => message!(MESSAGES, "neighbour-across-column"),
            Self::NextInFlatArray => message!(MESSAGES, "neighbour-next-row"),
        }
    }
}

impl corpus::Feature for Feature {
    fn kind(self) -> &'static str {
        match self {
            Matched(..) => "orientations",
            Pair { .. } => "orientation-pairs",
            Mirror { .. } => "mirror-decoys",
            Decoy { .. } | OtherSize { .. } => "other-decoys",
            Invaded(..) | Intruder(..) => "intruders",
            Surplus(..) | Twins(_) => "duplicates",
            OnBorder(..) | OnEdge(..) | Spans(..) | Beside(..) => "borders",
            FarCorner(..) | Hopeless(_) | Crowd(_) | LargeAnswer => "extremes",
        }
    }

    fn description(self) -> Message {
        let drawn = |class: Class| class.shapes()[0];
        match self {
            Matched(side, shape) => message!(MESSAGES, "feature-matched", side, shape),
            Pair { hole, piece } => message!(MESSAGES, "feature-pair", hole, piece),
            Mirror { hole, piece } => message!(MESSAGES, "feature-mirror", hole, piece),
            Decoy { hole, piece } => {
                message!(MESSAGES, "feature-decoy", hole = drawn(hole), piece = drawn(piece))
            }
            OtherSize { hole, piece } => message!(MESSAGES, "feature-other-size", hole, piece),
            Invaded(side, shape) => message!(MESSAGES, "feature-invaded", side, shape),
            Intruder(side, host) => {
                message!(MESSAGES, "feature-intruder", side, host = drawn(host))
            }
            Surplus(side, class) => {
                message!(MESSAGES, "feature-surplus", side, shape = drawn(class))
            }
            Twins(class) => message!(MESSAGES, "feature-twins", shape = drawn(class)),
            Crowd(size) => message!(MESSAGES, "feature-crowd", count = CROWDS[size - 1], size),
            OnEdge(side, edge, [height, width]) => {
                message!(MESSAGES, "feature-edge", side, edge, height, width)
            }
            Spans(side, size, is_across) => {
                message!(MESSAGES, "feature-spans", side, size, is_across)
            }
            OnBorder(side, border, size) => {
                message!(MESSAGES, "feature-border", side, border, size)
            }
            Beside(side, neighbour) => {
                message!(MESSAGES, "feature-beside", side, place = neighbour.description())
            }
            FarCorner(side, size) => message!(MESSAGES, "feature-far-corner", side, size),
            Hopeless(side) => message!(MESSAGES, "feature-hopeless", side, count = CHECKERBOARD),
            LargeAnswer => message!(MESSAGES, "feature-large-answer", answer = LARGE_ANSWER),
        }
    }
}

fn bounding_box(shape: Polyomino) -> [usize; 2] {
    [shape.outline().height(), shape.outline().width()]
}

/// Each way, once, in which one of these holes could be taken for one of these pieces.
fn decoys(holes: &BTreeSet<Polyomino>, pieces: &BTreeSet<Polyomino>) -> Vec<Feature> {
    let mut found = Vec::new();
    for &hole in holes.iter().filter(|hole| hole.class() != hole.class().mirrored()) {
        let images = hole.mirrored().class().shapes().iter().filter(|piece| pieces.contains(piece));
        found.extend(images.map(|&piece| Mirror { hole, piece }));
    }
    let [holes, pieces] = [holes, pieces]
        .map(|shapes| shapes.iter().map(|shape| shape.class()).collect::<BTreeSet<_>>());
    for &hole in &holes {
        let others = pieces.iter().filter(|&&piece| {
            piece.size() == hole.size() && piece != hole && piece != hole.mirrored()
        });
        found.extend(others.map(|&piece| Decoy { hole, piece }));
    }
    let [holes, pieces] = [holes, pieces]
        .map(|classes| classes.iter().map(|class| class.size()).collect::<BTreeSet<_>>());
    for hole in holes {
        let others = pieces.iter().filter(|&&piece| piece != hole);
        found.extend(others.map(|&piece| OtherSize { hole, piece }));
    }
    found
}
