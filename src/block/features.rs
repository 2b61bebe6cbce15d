//! What a board exercises.
//!
//! A missed removal and a wrong removal on one board would cancel. So a feature about going counts
//! only where every removable shape goes, and one about staying only where nothing goes. The few
//! that need both kinds of piece count on any board.

use super::case::{Board, MAX_ID, MAX_PIECES};
use super::fate::{Fate, Removal, blocks, cells_in_the_way};
use super::ids::TELLING;
use super::shape::{Piece, Tetromino};
use super::strategies::CYCLES;
use crate::border::Border;
use crate::corpus::subject;
use crate::grid::{Cell, MAX_SIDE};
use crate::layout::Shape;
use crate::problem::Case;
use Feature::*;
use std::cmp::Reverse;
use std::collections::HashSet;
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
            all.extend(is_at_side.then_some(Hole(shape, hole, Spoiler::OnlyInside)));
            let heights: &[usize] = if row == 0 { &[0, 1, 2, 3, FAR] } else { &[0] };
            all.extend(heights.iter().map(|&rows| Hole(shape, hole, Spoiler::Above(rows))));
            all.extend((row == 0).then_some(Hole(shape, hole, Spoiler::OnlyInTopRow)));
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
            .flat_map(|(order, _, most)| (2..=most).map(move |scans| Scans(order, scans))),
    );
    all.extend(ID_DISTANCES.map(IdsApart));
    all.extend(
        (1..=MAX_ID).map(|id| Id(id, Fate::Goes)).chain(TELLING.map(|id| Id(id, Fate::Stays))),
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

fn hold(piece: Piece, by: Piece, fate: Fate) -> Feature {
    let mut holes = [false; 2];
    for (is_blocked, hole) in holes.iter_mut().zip(piece.gaps()) {
        *is_blocked = by.cells().any(|cell| cell.1 == hole.1 && cell.0 <= hole.0);
    }
    let inside = by.cells().any(|cell| piece.gaps().any(|hole| hole == cell));
    Held { shape: piece.shape, by: by.shape, holes, inside, fate }
}

/// Whether, in this corner, the board's edges and its own cells keep everything out of its holes.
fn is_walled_in(shape: Tetromino, border: Border) -> bool {
    let top_row = shape.outline().rows[0];
    border == Border::TOP_LEFT && top_row == 1 << (shape.outline().width() - 1)
        || border == Border::TOP_RIGHT && top_row == 1
}

pub fn of(board: &Board) -> Vec<Feature> {
    let (pieces, side) = (board.pieces(), board.size());
    let removal = Removal::of(&pieces);
    let answer = removal.rounds.iter().flatten().count();
    let held = pieces.iter().filter(|piece| piece.shape.is_removable()).count() - answer;
    let mut found = vec![Extreme { side, pieces: pieces.len(), answer }];
    found.extend((1..=answer.min(held)).map(Mixed));
    found.extend((2..=longest_shadow(&pieces, &removal)).map(Shadow));
    if held == 0 {
        found.extend((1..=removal.depth()).map(Rounds));
        found.extend((removal.depth() == side - 1).then_some(Deepest(side)));
        for (order, ..) in Order::ALL {
            found.extend(
                (2..=scans(board, &pieces, &removal, order)).map(|scans| Scans(order, scans)),
            );
        }
    }

    for (at, &piece) in pieces.iter().enumerate() {
        let (shape, obstacles) = (piece.shape, &removal.obstacles[at]);
        let fate = removal.fate(at);
        let is_safe = if fate == Fate::Goes { held == 0 } else { answer == 0 };
        if let [a, b] = obstacles[..]
            && (is_safe || fate == Fate::Stays)
        {
            found.extend(of_two_obstacles(piece, [a, b].map(|at| (pieces[at], removal.fate(at)))));
        }
        // A piece that stays must do so for one reason, or a mistake about it changes nothing.
        let reasons = obstacles.len() + usize::from(!shape.is_removable());
        if !is_safe || fate == Fate::Stays && reasons > 1 {
            continue;
        }
        let border = Border::touched_by(piece, side);
        found.extend(border.map(|border| OnBorder(shape, border, fate)));
        if !shape.is_removable() {
            continue;
        }
        found.extend((border == Some(Border::BOTTOM_RIGHT)).then_some(FarCorner(side, fate)));
        if fate == Fate::Goes {
            found.push(Id(board.id(piece), fate));
            for over in pieces.iter().filter(|over| !over.shape.is_removable()) {
                found.extend(over.covers(piece).then_some(Spared { shape, by: over.shape }));
                let is_in =
                    |column| over.cells().any(|cell| cell.1 == column && cell.0 <= piece.row);
                found.extend(
                    is_in(piece.column.wrapping_sub(1)).then_some(Beside { shape, on_left: true }),
                );
                found.extend(is_in(piece.right() + 1).then_some(Beside { shape, on_left: false }));
            }
        }
        if let [only] = obstacles[..] {
            found.extend(of_only_obstacle(piece, pieces[only], fate));
            let id = board.id(pieces[only]);
            if fate == Fate::Stays {
                found.extend([Id(id, fate), IdsApart(id.abs_diff(board.id(piece)))]);
            }
        }
    }
    found
}

fn of_only_obstacle(piece: Piece, obstacle: Piece, fate: Fate) -> Vec<Feature> {
    let (shape, holes) = (piece.shape, piece.gaps().collect::<Vec<Cell>>());
    let cells: Vec<Cell> = cells_in_the_way(obstacle, piece).collect();
    let mut found = vec![hold(piece, obstacle, fate)];
    let Some(&(row, column)) = cells.last().filter(|_| fate == Fate::Stays) else { return found };
    found.extend(blocks(piece, obstacle).then_some(Cycle { shape, with: obstacle.shape }));
    let hole = holes.iter().position(|hole| hole.1 == column && hole.0 >= row);
    if let Some(hole) = hole.filter(|_| cells.iter().all(|cell| cell.1 == column)) {
        let height = holes[hole].0 - row;
        found.push(Hole(shape, hole, Spoiler::Above(height.min(FAR))));
        found.extend((cells.len() == 1 && height == 0).then_some(Hole(
            shape,
            hole,
            Spoiler::OnlyInside,
        )));
        found.extend((row == 0 && height > 0).then_some(Hole(shape, hole, Spoiler::OnlyInTopRow)));
    }
    found
}

fn of_two_obstacles(piece: Piece, obstacles: [(Piece, Fate); 2]) -> Option<Feature> {
    let columns = |obstacle| cells_in_the_way(obstacle, piece).map(|(_, column)| column);
    let mut staying = obstacles
        .into_iter()
        .filter(|&(_, fate)| fate == Fate::Stays)
        .flat_map(|(obstacle, _)| columns(obstacle));
    let column =
        columns(obstacles[0].0).find(|&own| columns(obstacles[1].0).any(|other| other == own))?;
    let mut lower_first = obstacles;
    lower_first
        .sort_by_key(|(obstacle, _)| Reverse(obstacle.cells().find(|cell| cell.1 == column)));
    let hole = piece.gaps().position(|hole| hole.1 == column)?;
    let fates = lower_first.map(|(_, fate)| fate);
    staying.all(|own| own == column).then_some(HeldTwice { shape: piece.shape, hole, fates })
}

/// How many scans in this order remove a piece, where every removable shape goes.
fn scans(board: &Board, pieces: &[Piece], removal: &Removal, order: Order) -> usize {
    let rank = |at: usize| order.rank(board, pieces[at]);
    let mut scans = vec![0; pieces.len()];
    for at in Removal::obstacles_first(pieces) {
        let after = removal.obstacles[at]
            .iter()
            .map(|&other| scans[other] + usize::from(rank(other) > rank(at)));
        scans[at] = after.max().unwrap_or(1);
    }
    scans.into_iter().max().unwrap_or(0)
}

/// The most removable shapes in a row that a piece stays for, itself included.
fn longest_shadow(pieces: &[Piece], removal: &Removal) -> usize {
    let mut lengths = vec![0; pieces.len()];
    for at in Removal::obstacles_first(pieces) {
        let staying =
            removal.obstacles[at].iter().filter(|&&other| removal.rounds[other].is_none());
        lengths[at] = staying.map(|&other| lengths[other] + 1).min().unwrap_or(0);
    }
    lengths.into_iter().max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn described(rows: [[i32; 5]; 5]) -> Vec<String> {
        of(&Board::new(&rows).unwrap()).iter().map(Feature::to_string).collect()
    }

    #[test]
    fn a_feature_counts_only_where_no_opposite_mistake_can_cancel_it() {
        let hold =
            "#../### has one obstacle, ###/#.. above its second hole, which stays".to_string();
        let mut rows = [[0, 0, 9, 9, 9], [0, 0, 9, 0, 0], [1, 0, 0, 0, 0], [1, 1, 1, 0, 0], [0; 5]];
        assert!(described(rows).contains(&hold));
        // One piece goes and one is held, so missing the first and removing the second gives 1 too.
        rows =
            [[2, 0, 9, 9, 9], [2, 0, 9, 0, 0], [2, 2, 0, 0, 0], [1, 0, 0, 0, 0], [1, 1, 1, 0, 0]];
        assert!(
            !described(rows)
                .iter()
                .any(|feature| feature.contains("obstacle,") || feature.contains("id 2"))
        );
    }
}
