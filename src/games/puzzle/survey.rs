//! What there is to see in a case: its regions, which of them match, and what lies near each.
//!
//! The solver gives only a number. Pictures, facts and features need to know about each region, and
//! all read it here. A region is matched if the other side has its shape.

use super::case::{Puzzle, Side};
use super::shape::{CLASSES, Class, Polyomino, Region, tally};
use crate::games::geometry::grid::Cell;
use crate::games::model::Case;
use std::collections::BTreeSet;

pub struct Survey<'a> {
    puzzle: &'a Puzzle,
    regions: [Vec<Region>; 2],
    counts: [[usize; CLASSES]; 2],
}

impl<'a> Survey<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        let regions = Side::BOTH.map(|side| puzzle.regions(side));
        Self { puzzle, counts: regions.each_ref().map(|regions| tally(regions)), regions }
    }

    pub fn size(&self) -> usize {
        self.puzzle.size()
    }

    /// In the order in which a row-by-row scan meets them.
    pub fn regions(&self, side: Side) -> &[Region] {
        &self.regions[side as usize]
    }

    pub fn shapes(&self, side: Side) -> BTreeSet<Polyomino> {
        self.regions(side).iter().map(|region| region.shape).collect()
    }

    pub fn count(&self, side: Side, class: Class) -> usize {
        self.counts[side as usize][class.index()]
    }

    /// How many holes of this class are filled.
    pub fn pairs(&self, class: Class) -> usize {
        self.count(Side::Board, class).min(self.count(Side::Table, class))
    }

    pub fn answer(&self) -> usize {
        Class::all().map(|class| self.pairs(class) * class.size()).sum()
    }

    pub fn matched_classes(&self) -> impl Iterator<Item = Class> {
        Class::all().filter(|&class| self.pairs(class) > 0)
    }

    /// Whether a region of this class is left over on this side.
    pub fn has_spare(&self, side: Side, class: Class) -> bool {
        self.count(side, class) > self.pairs(class)
    }

    pub fn spare_classes(&self, side: Side) -> impl Iterator<Item = Class> {
        Class::all().filter(move |&class| self.has_spare(side, class))
    }

    /// Whether the cell belongs to a region of this side.
    pub fn is_taken(&self, side: Side, cell: Cell) -> bool {
        self.puzzle.grid(side)[cell] == side.value()
    }

    /// The cells of other regions in the bounding box of this one.
    pub fn intruding_cells(&self, side: Side, region: Region) -> impl Iterator<Item = Cell> {
        region.gaps().filter(move |&cell| self.is_taken(side, cell))
    }

    pub fn is_invaded(&self, side: Side, region: Region) -> bool {
        self.intruding_cells(side, region).next().is_some()
    }

    /// Each way in which another region lies next to this one.
    pub fn neighbours(&self, side: Side, region: Region) -> impl Iterator<Item = Neighbour> {
        Neighbour::ALL.into_iter().filter(move |neighbour| {
            let mut cells = region.cells().filter_map(|cell| neighbour.of(cell, self.size()));
            cells.any(|cell| self.is_taken(side, cell) && !region.contains(cell))
        })
    }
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
    pub const ALL: [Self; 5] = [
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
}
