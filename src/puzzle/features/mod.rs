//! What a case exercises.
//!
//! A missed match and a false match in one case would cancel. So a feature about matching counts
//! only where one side has nothing left over, and a decoy only where nothing matches.

mod found;
mod listed;

pub use found::of;
pub use listed::all;

use super::case::Side;
use super::shape::{Class, Polyomino};
use crate::border::Border;
use crate::corpus::subject;
use crate::grid::{Cell, MAX_SIDE};
use crate::layout::Shape;
use crate::outline::MAX_CELLS;
use Feature::*;
use std::collections::BTreeSet;
use std::fmt;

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

/// Where a cell of another region lies that a wrong flood fill would join.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Neighbour {
    Diagonal,
    AntiDiagonal,
    AcrossRowEnds,
    AcrossColumnEnds,
    NextInFlatArray,
}

impl Neighbour {
    const ALL: [Self; 5] = [
        Self::Diagonal,
        Self::AntiDiagonal,
        Self::AcrossRowEnds,
        Self::AcrossColumnEnds,
        Self::NextInFlatArray,
    ];

    fn of(self, (row, column): Cell, size: usize) -> Option<Cell> {
        let last = size - 1;
        match self {
            Self::Diagonal => (row < last && column < last).then_some((row + 1, column + 1)),
            Self::AntiDiagonal => (row < last && column > 0).then(|| (row + 1, column - 1)),
            Self::AcrossRowEnds => (column == 0).then_some((row, last)),
            Self::AcrossColumnEnds => (row == 0).then_some((last, column)),
            Self::NextInFlatArray => (column == last && row < last).then_some((row + 1, 0)),
        }
    }

    fn place(self) -> &'static str {
        match self {
            Self::Diagonal => "at its lower right corner",
            Self::AntiDiagonal => "at its lower left corner",
            Self::AcrossRowEnds => "at the other end of its row",
            Self::AcrossColumnEnds => "at the other end of its column",
            Self::NextInFlatArray => "at the start of the row after the one that it ends",
        }
    }
}

impl subject::Feature for Feature {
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
}

impl fmt::Display for Feature {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Matched(side, shape) => write!(out, "the {side} {shape} has a match"),
            Pair { hole, piece } => {
                write!(out, "the hole {hole} is filled by the piece {piece} alone")
            }
            Mirror { hole, piece } => {
                write!(out, "the hole {hole} is not filled by its mirror image {piece}")
            }
            Decoy { hole, piece } => write!(
                out,
                "the hole {} is not filled by the piece {}",
                hole.outline(),
                piece.outline()
            ),
            OtherSize { hole, piece } => {
                write!(out, "a hole of size {hole} is not filled by a piece of size {piece}")
            }
            Invaded(side, shape) => write!(
                out,
                "the {side} {shape} has a match, and another {side} in its bounding box"
            ),
            Intruder(side, host) => {
                write!(out, "a {side} in the bounding box of {} has a match", host.outline())
            }
            Surplus(side, class) => write!(
                out,
                "a {side} {} is left over because its equals took the matches",
                class.outline()
            ),
            Twins(class) => write!(out, "{} has two matches or more", class.outline()),
            Crowd(size) => {
                write!(out, "{} or more holes of size {size} are filled", CROWDS[size - 1])
            }
            OnEdge(side, edge, [height, width]) => {
                write!(out, "a {height} x {width} {side} {edge} has a match")
            }
            Spans(side, size, is_across) => {
                write!(
                    out,
                    "a {side} as {} as the grid has a match with N = {size}",
                    if is_across { "wide" } else { "high" }
                )
            }
            OnBorder(side, border, size) => {
                write!(out, "a {side} of size {size} {border} has a match")
            }
            Beside(side, neighbour) => {
                write!(out, "a {side} has a match, and another {side} {}", neighbour.place())
            }
            FarCorner(side, size) => {
                write!(out, "a {side} in the bottom right corner has a match with N = {size}")
            }
            Hopeless(side) => {
                write!(out, "{CHECKERBOARD} {side}s match none of 200 or more {}s", side.other())
            }
            LargeAnswer => write!(out, "the answer is at least {LARGE_ANSWER}"),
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
        found.extend(
            pieces.iter().filter(|&&piece| piece != hole).map(|&piece| OtherSize { hole, piece }),
        );
    }
    found
}
