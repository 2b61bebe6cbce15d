//! The 307 polyominoes of one to six cells, and the 89 classes that rotation sorts them into.
//!
//! A piece fits a hole exactly when they are of one class. The table is grown once, on first use, and
//! its order is part of seeded output and of the fuzzer's encoding.

use crate::games::geometry::grid::Cell;
use crate::games::geometry::layout::{Placed, Shape};
use crate::games::geometry::outline::{MAX_CELLS, Outline, top_left};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// A polyomino in one orientation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Polyomino(u16);

/// A hole or a piece.
pub type Region = Placed<Polyomino>;

/// Shapes that are rotations of each other, and so fit each other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Class(u8);

pub const CLASSES: usize = 89;

/// Sorted by size; each class lies together, each shape a clockwise turn from the one before.
struct Table {
    entries: Vec<Entry>,
    shapes: Vec<Polyomino>,
    classes: Vec<Vec<Polyomino>>,
    by_rows: BTreeMap<u64, Polyomino>,
}

struct Entry {
    outline: Outline,
    class: Class,
    mirrored: Polyomino,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let (mut outlines, mut classes) = (Vec::<(Outline, Class)>::new(), Vec::new());
    for mut outline in grow_all() {
        let mut turns = Vec::new();
        while outlines.iter().all(|(known, _)| known.rows != outline.rows) {
            turns.push(Polyomino(outlines.len() as u16));
            outlines.push((outline, Class(classes.len() as u8)));
            outline = outline.turned();
        }
        if !turns.is_empty() {
            classes.push(turns);
        }
    }
    let shapes = classes.concat();
    let by_rows: BTreeMap<_, _> =
        shapes.iter().map(|&shape| (outlines[shape.index()].0.packed_rows(), shape)).collect();
    let entry = |&(outline, class): &(Outline, Class)| Entry {
        outline,
        class,
        mirrored: by_rows[&outline.mirrored().packed_rows()],
    };
    Table { entries: outlines.iter().map(entry).collect(), shapes, classes, by_rows }
});

/// Every outline, by adding one cell at a time.
fn grow_all() -> Vec<Outline> {
    let mut all = vec![Outline::drawn("#")];
    let mut next = 0;
    while all[next].size() < MAX_CELLS {
        let cells = all[next].cells().map(|(row, column)| (row + 1, column + 1));
        let around = |(row, column)| {
            [(row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)]
        };
        for added in cells.clone().flat_map(around) {
            let larger = Outline::of(cells.clone().chain([added]));
            if all.iter().all(|known| known.rows != larger.rows) {
                all.push(larger);
            }
        }
        next += 1;
    }
    all
}

impl Polyomino {
    pub const CELL: Self = Self(0);
    pub const DOMINO: Self = Self(1);

    pub fn of_size(size: usize) -> &'static [Self] {
        /// How many shapes have at most each number of cells.
        const ENDS: [usize; MAX_CELLS + 1] = [0, 1, 3, 9, 28, 91, 307];
        &Self::all()[ENDS[size - 1]..ENDS[size]]
    }

    #[inline]
    pub fn size(self) -> usize {
        self.outline().size()
    }

    #[inline]
    pub fn class(self) -> Class {
        TABLE.entries[self.index()].class
    }

    /// The fewest clockwise quarter turns that make it `other`, which is of its class.
    pub fn turns_to(self, other: Self) -> usize {
        let period = self.class().shapes().len();
        (other.index() + period - self.index()) % period
    }

    /// The cells of its bounding box that another region can cover.
    pub fn reachable_gaps(self) -> impl Iterator<Item = Cell> {
        let outline = self.outline();
        outline.gaps().filter(|&(row, column)| outline.halo[row + 1] >> (column + 1) & 1 == 0)
    }
}

impl Shape for Polyomino {
    const MOST_CELLS: usize = MAX_CELLS;
    const MOST_ROWS: usize = MAX_CELLS;
    const KEEPS_APART: bool = true;

    fn all() -> &'static [Self] {
        &TABLE.shapes
    }

    #[inline]
    fn outline(self) -> &'static Outline {
        &TABLE.entries[self.index()].outline
    }

    fn index(self) -> usize {
        self.0.into()
    }

    fn mirrored(self) -> Self {
        TABLE.entries[self.index()].mirrored
    }

    fn turned(self) -> Self {
        let shapes = self.class().shapes();
        shapes[(shapes[0].turns_to(self) + 1) % shapes.len()]
    }
}

impl Region {
    /// The region of one to six connected cells.
    pub fn with_cells(cells: &[Cell]) -> Self {
        let outline = Outline::of(cells.iter().copied());
        Self::new(TABLE.by_rows[&outline.packed_rows()], top_left(cells.iter().copied()))
    }
}

impl Class {
    /// From the smallest.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CLASSES as u8).map(Self)
    }

    /// Those that fit a grid of this side.
    pub fn fitting(side: usize) -> impl Iterator<Item = Self> {
        Self::all().filter(move |class| class.outline().extent() <= side)
    }

    pub fn with_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its one, two or four orientations.
    #[inline]
    pub fn shapes(self) -> &'static [Polyomino] {
        &TABLE.classes[self.index()]
    }

    /// Its first orientation, to stand for it.
    #[inline]
    pub fn outline(self) -> &'static Outline {
        self.shapes()[0].outline()
    }

    #[inline]
    pub fn size(self) -> usize {
        self.outline().size()
    }

    /// Itself, unless flipping gives a shape that no rotation does.
    pub fn mirrored(self) -> Self {
        self.shapes()[0].mirrored().class()
    }

    /// Whether its bounding box has room for a cell of another region.
    pub fn can_be_invaded(self) -> bool {
        self.shapes()[0].reachable_gaps().next().is_some()
    }

    /// The size and the bounding box, whichever way it is turned.
    pub fn size_and_box(self) -> [usize; 3] {
        let outline = self.outline();
        [outline.size(), outline.height().min(outline.width()), outline.extent()]
    }
}

/// How many of the regions each class has.
pub fn tally(regions: &[Region]) -> [usize; CLASSES] {
    let mut counts = [0; CLASSES];
    regions.iter().for_each(|region| counts[region.shape.class().index()] += 1);
    counts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_has_the_known_counts() {
        assert_eq!(Polyomino::all().len(), 307);
        for size in 1..=6 {
            assert!(Polyomino::of_size(size).iter().all(|shape| shape.size() == size));
        }
        assert_eq!(TABLE.classes.len(), CLASSES);
        assert_eq!(Class::all().map(|class| class.shapes().len().pow(2)).sum::<usize>(), 1139);
        assert_eq!(Class::all().filter(|class| class.can_be_invaded()).count(), 19);
        assert_eq!([Polyomino::CELL.size(), Polyomino::DOMINO.size()], [1, 2]);
    }

    #[test]
    fn turns_to_counts_clockwise_turns() {
        for &shape in Polyomino::all() {
            for &other in shape.class().shapes() {
                let turned = (0..shape.turns_to(other))
                    .fold(*shape.outline(), |outline, _| outline.turned());
                assert!(turned == *other.outline());
            }
        }
    }
}
