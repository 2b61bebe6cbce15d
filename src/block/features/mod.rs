//! What a board exercises.
//!
//! A missed removal and a wrong removal on one board would cancel. So a feature about going counts
//! only where every removable shape goes, and one about staying only where nothing goes. The few
//! that need both kinds of piece count on any board.

mod found;
mod listed;

pub use found::of;
pub use listed::all;

use super::case::Board;
use super::fate::Fate;
use super::shape::{Piece, Tetromino};
use crate::border::Border;
use crate::corpus::subject;
use Feature::*;
use std::fmt;

/// The extremes, and the sizes round the width of a 32-bit mask.
const SIZES: [usize; 6] = [4, 5, 32, 33, 49, 50];
/// Ids this far apart are equal in 6 bits, in two digits or in 7 bits.
const ID_DISTANCES: [u8; 3] = [64, 100, 128];
const LONGEST_SHADOW: usize = 12;
const HOLE_NAMES: [&str; 2] = ["first", "second"];
const FAR: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Feature {
    OnBorder(Tetromino, Border, Fate),
    /// A shape, which of its two holes is the only one blocked, and how.
    Hole(Tetromino, usize, Spoiler),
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
    Scans(Order, usize),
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
pub enum Order {
    Downwards,
    DownwardsFromTheRight,
    Upwards,
    Rightwards,
    Leftwards,
    RisingIds,
    FallingIds,
}

impl Order {
    /// Each order, in words, with the most scans in it that a chain is known to need.
    const ALL: [(Self, &str, usize); 7] = [
        (Self::Downwards, "from the top left", 16),
        (Self::DownwardsFromTheRight, "from the top right", 16),
        (Self::Upwards, "from the bottom", 49),
        (Self::Rightwards, "from the left", 48),
        (Self::Leftwards, "from the right", 48),
        (Self::RisingIds, "by rising id", 49),
        (Self::FallingIds, "by falling id", 49),
    ];

    fn rank(self, board: &Board, piece: Piece) -> (isize, isize) {
        let ((row, column), id) = (piece.first_cell(), isize::from(board.id(piece)));
        let [row, column, left] = [row, column, piece.column].map(|at| at as isize);
        match self {
            Self::Downwards => (row, column),
            Self::DownwardsFromTheRight => (row, -column),
            Self::Upwards => (-row, -column),
            Self::Rightwards => (left, row),
            Self::Leftwards => (-left, row),
            Self::RisingIds => (id, 0),
            Self::FallingIds => (-id, 0),
        }
    }
}

/// Where the cells that block a hole are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Spoiler {
    OnlyInside,
    /// The lowest is this many rows above the hole: 0 to 3, or [`FAR`] and more.
    Above(usize),
    OnlyInTopRow,
}

impl subject::Feature for Feature {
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
}

impl fmt::Display for Feature {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            OnBorder(shape, border, fate) => write!(out, "{shape} {fate} {border}"),
            Hole(shape, hole, spoiler) => {
                write!(out, "{shape} stays for its {} hole alone, {spoiler}", HOLE_NAMES[hole])
            }
            Held { shape, by, holes, inside, fate } => {
                let place = if inside { "in" } else { "above" };
                let holes = match holes {
                    [true, true] => "both holes",
                    [true, false] => "its first hole",
                    [false, _] => "its second hole",
                };
                write!(out, "{shape} has one obstacle, {by} {place} {holes}, which {fate}")
            }
            HeldTwice { shape, hole, fates: [lower, higher] } => {
                write!(
                    out,
                    "{shape} has two obstacles for its {} hole: the lower {lower}, the higher {higher}",
                    HOLE_NAMES[hole]
                )
            }
            Beside { shape, on_left } => {
                write!(
                    out,
                    "{shape} goes beside a piece that stays higher up on its {}",
                    if on_left { "left" } else { "right" }
                )
            }
            Spared { shape, by } => {
                write!(out, "{shape} goes under {by}, which stays but covers no hole")
            }
            Cycle { shape, with } => {
                write!(out, "{shape} and its only obstacle {with} block each other")
            }
            Rounds(rounds) => write!(out, "a piece goes in round {rounds}"),
            Scans(order, scans) => {
                write!(out, "a piece goes in scan {scans} {}", Order::ALL[order as usize].1)
            }
            Deepest(side) => write!(out, "a piece goes in round {} with N = {side}", side - 1),
            IdsApart(by) => write!(out, "a piece stays for one obstacle, whose id differs by {by}"),
            Shadow(length) => {
                write!(out, "a piece stays at the end of a chain of {length} removable shapes")
            }
            Id(id, Fate::Goes) => write!(out, "id {id} goes"),
            Id(id, Fate::Stays) => {
                write!(out, "id {id} stays, and is another piece's only obstacle")
            }
            FarCorner(side, fate) => {
                write!(out, "a removable shape {fate} in the bottom right corner with N = {side}")
            }
            Extreme { side, pieces, answer } => {
                write!(out, "N = {side} with {pieces} pieces and the answer {answer}")
            }
            Mixed(count) => write!(out, "at least {count} removable shapes go and as many stay"),
        }
    }
}

impl fmt::Display for Spoiler {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OnlyInside => write!(out, "which holds a cell with none above"),
            Self::Above(0) => write!(out, "which holds a cell"),
            Self::Above(FAR) => write!(out, "which is covered from {FAR} or more rows above"),
            Self::Above(rows) => write!(out, "which is covered from {rows} above"),
            Self::OnlyInTopRow => write!(out, "which is covered only in the top row"),
        }
    }
}

fn hold(piece: Piece, by: Piece, fate: Fate) -> Feature {
    let mut holes = [false; 2];
    for (is_blocked, hole) in holes.iter_mut().zip(piece.gaps()) {
        *is_blocked = by.cells().any(|cell| cell.1 == hole.1 && cell.0 <= hole.0);
    }
    let inside = by.cells().any(|cell| piece.gaps().any(|hole| hole == cell));
    Held { shape: piece.shape, by: by.shape, holes, inside, fate }
}
