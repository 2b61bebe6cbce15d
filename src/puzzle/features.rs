//! What a case exercises.
//!
//! A missed match and a false match in one case would cancel. So a feature about matching counts
//! only where one side has nothing left over, and a decoy only where nothing matches.

use super::case::{Puzzle, Side};
use super::shape::{CLASSES, Class, Polyomino, Region, tally};
use crate::border::Border;
use crate::corpus::subject;
use crate::grid::{Cell, MAX_SIDE};
use crate::layout::Shape;
use crate::outline::MAX_CELLS;
use crate::problem::Case;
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
        let hosts = || shapes().filter(|shape| shape.niches().next().is_some());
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

fn bounding_box(shape: Polyomino) -> [usize; 2] {
    [shape.outline().height(), shape.outline().width()]
}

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

#[cfg(test)]
mod tests {
    use super::*;

    fn described(game_board: [[i32; 3]; 3], table: [[i32; 3]; 3]) -> Vec<String> {
        of(&Puzzle::new(&game_board, &table).unwrap()).iter().map(Feature::to_string).collect()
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
