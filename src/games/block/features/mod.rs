//! What a board exercises.
//!
//! A missed removal and a wrong removal on one board would cancel. So a feature about going counts
//! only where every removable shape goes, and one about staying only where nothing that goes is blocked. The few
//! that need both kinds of piece count on any board.

mod found;
mod listed;

pub use found::of;
pub use listed::all;

use super::MESSAGES;
use super::fate::{Fate, shut_holes};
use super::shape::{Piece, Tetromino};
use super::survey::Surveyed;
use crate::games::corpus;
use crate::games::geometry::border::Border;
use crate::messages::{Message, message};
use Feature::*;

/// The extremes, and the sizes round the width of a 32-bit mask.
const SIZES: [usize; 6] = [4, 5, 32, 33, 49, 50];
/// Ids this far apart are equal in 6 bits, in two digits or in 7 bits.
const ID_DISTANCES: [u8; 3] = [64, 100, 128];
const LONGEST_SHADOW: usize = 12;
/// From this many rows above a hole, an obstacle is out of reach of a search with a fixed depth.
const FAR: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Feature {
    OnBorder(Tetromino, Border, Fate),
    /// A shape, which of its two holes is the only one blocked, and how.
    Hole(Tetromino, usize, Blockage),
    /// `holes` says which of the two the obstacle is in or above.
    Held {
        shape: Tetromino,
        by: Tetromino,
        holes: [bool; 2],
        inside: bool,
        fate: Fate,
    },
    /// Two obstacles block this hole, and none that stays blocks the other. The lower one's fate comes first.
    HeldTwice {
        shape: Tetromino,
        hole: usize,
        fates: [Fate; 2],
    },
    /// The shape goes although something stays, higher up, in the next column on this side.
    Beside {
        shape: Tetromino,
        on_left: bool,
    },
    Spared {
        shape: Tetromino,
        by: Tetromino,
    },
    Cycle {
        shape: Tetromino,
        with: Tetromino,
    },
    Rounds(usize),
    Scans(ScanOrder, usize),
    /// The longest chain that this N allows.
    Deepest(usize),
    IdsApart(u8),
    Shadow(usize),
    Id(u8, Fate),
    FarCorner(usize, Fate),
    Extreme {
        side: usize,
        pieces: usize,
        answer: usize,
    },
    Mixed(usize),
}

/// An order in which a solver may try the pieces.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ScanOrder {
    Downwards,
    DownwardsFromTheRight,
    Upwards,
    Rightwards,
    Leftwards,
    RisingIds,
    FallingIds,
}

impl ScanOrder {
    /// Each order with the most scans in it that a chain is known to need.
    const ALL: [(Self, usize); 7] = [
        (Self::Downwards, 16),
        (Self::DownwardsFromTheRight, 16),
        (Self::Upwards, 49),
        (Self::Rightwards, 48),
        (Self::Leftwards, 48),
        (Self::RisingIds, 49),
        (Self::FallingIds, 49),
    ];

    fn description(self) -> Message {
        match self {
            Self::Downwards => message!(MESSAGES, "order-downwards"),
            Self::DownwardsFromTheRight => message!(MESSAGES, "order-downwards-from-the-right"),
            Self::Upwards => message!(MESSAGES, "order-upwards"),
            Self::Rightwards => message!(MESSAGES, "order-rightwards"),
            Self::Leftwards => message!(MESSAGES, "order-leftwards"),
            Self::RisingIds => message!(MESSAGES, "order-rising-ids"),
            Self::FallingIds => message!(MESSAGES, "order-falling-ids"),
        }
    }

    fn rank(self, it: &Surveyed) -> (isize, isize) {
        let (row, column) = it.piece.first_cell();
        let [row, column, left] = [row, column, it.piece.column].map(|at| at as isize);
        match self {
            Self::Downwards => (row, column),
            Self::DownwardsFromTheRight => (row, -column),
            Self::Upwards => (-row, -column),
            Self::Rightwards => (left, row),
            Self::Leftwards => (-left, row),
            Self::RisingIds => (isize::from(it.id), 0),
            Self::FallingIds => (-isize::from(it.id), 0),
        }
    }
}

/// Where the cells that block a hole are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Blockage {
    OnlyInside,
    /// The lowest is this many rows above the hole: 0 to 3, or [`FAR`] and more.
    Above(usize),
    OnlyInTopRow,
}

impl corpus::Feature for Feature {
    fn kind(self) -> &'static str {
        match self {
            OnBorder(..) => "borders",
            Hole(..) => "blocked-holes",
            Held { .. } | HeldTwice { .. } => "obstacles",
            Spared { .. } | Beside { .. } => "near-misses",
            Cycle { .. } => "cycles",
            Rounds(_) | Scans(..) | Deepest(_) | Shadow(_) => "chains",
            Id(..) | IdsApart(_) => "ids",
            FarCorner(..) | Extreme { .. } | Mixed(_) => "extremes",
        }
    }

    fn description(self) -> Message {
        match self {
            OnBorder(shape, border, fate) => {
                message!(MESSAGES, "feature-border", shape, fate, border)
            }
            Hole(shape, hole, blockage) => {
                message!(MESSAGES, "feature-hole", shape, hole, blockage = blockage.description())
            }
            Held { shape, by, holes: [first, second], inside, fate } => {
                message!(MESSAGES, "feature-held", shape, by, first, second, inside, fate)
            }
            HeldTwice { shape, hole, fates: [lower, higher] } => {
                message!(MESSAGES, "feature-held-twice", shape, hole, lower, higher)
            }
            Beside { shape, on_left } => message!(MESSAGES, "feature-beside", shape, on_left),
            Spared { shape, by } => message!(MESSAGES, "feature-spared", shape, by),
            Cycle { shape, with } => message!(MESSAGES, "feature-cycle", shape, with),
            Rounds(round) => message!(MESSAGES, "feature-round", round),
            Scans(order, scan) => {
                message!(MESSAGES, "feature-scan", scan, order = order.description())
            }
            Deepest(side) => message!(MESSAGES, "feature-deepest", round = side - 1, side),
            IdsApart(distance) => message!(MESSAGES, "feature-ids-apart", distance),
            Shadow(length) => message!(MESSAGES, "feature-shadow", length),
            Id(id, fate) => message!(MESSAGES, "feature-id", id, fate),
            FarCorner(side, fate) => message!(MESSAGES, "feature-far-corner", side, fate),
            Extreme { side, pieces, answer } => {
                message!(MESSAGES, "feature-extreme", side, pieces, answer)
            }
            Mixed(count) => message!(MESSAGES, "feature-mixed", count),
        }
    }
}

impl Blockage {
    fn description(self) -> Message {
        match self {
            Self::OnlyInside => message!(MESSAGES, "blockage-only-inside"),
            Self::Above(FAR) => message!(MESSAGES, "blockage-far-above", rows = FAR),
            Self::Above(rows) => message!(MESSAGES, "blockage-above", rows),
            Self::OnlyInTopRow => message!(MESSAGES, "blockage-top-row"),
        }
    }
}

fn hold(piece: Piece, by: Piece, fate: Fate) -> Feature {
    let holes = shut_holes(by, piece);
    Held { shape: piece.shape, by: by.shape, holes, inside: by.enters(piece), fate }
}
