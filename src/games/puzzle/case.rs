//! A type that can only hold a valid case of Puzzle Piece Filling.
//!
//! Rows from outside pass the validator, and our own cases are painted from layouts, in which regions
//! cannot touch. Holes and pieces follow the same rules, so code speaks of a region on a [`Side`].

use super::MESSAGES;
use super::shape::{Polyomino, Region};
use crate::games::geometry::grid::Grid;
use crate::games::geometry::layout::Layout;
use crate::games::geometry::outline::MAX_CELLS;
use crate::games::model::{Case, Invalid, Rules, validate_rows};
use crate::messages::{Argument, message};

/// One of the two grids.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    Board,
    Table,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Board, Self::Table];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// What the cells of its regions hold.
    pub fn value(self) -> u8 {
        self as u8
    }

    pub fn grid_name(self) -> &'static str {
        Puzzle::GRID_NAMES[self as usize]
    }
}

/// A message selects on a side with the variants `[hole]` and `[piece]`.
impl From<Side> for Argument {
    fn from(side: Side) -> Self {
        Self::from(if side == Side::Board { "hole" } else { "piece" })
    }
}

/// A valid case of Puzzle Piece Filling.
///
/// ```
/// use boardgen::{Case, Puzzle};
///
/// let game_board = [[0, 0, 1], [1, 1, 1], [1, 1, 1]];
/// let table = [[0, 0, 1], [0, 0, 1], [0, 0, 0]];
/// assert_eq!(Puzzle::new(&game_board, &table)?.solve(), 2);
/// # Ok::<(), boardgen::Invalid>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Puzzle([Grid; 2]);

impl Puzzle {
    /// Validates rows of 0 and 1. Holes are 0 in `game_board`; pieces are 1 in `table`.
    ///
    /// # Errors
    /// If the rows break a rule of the problem.
    pub fn new<T: Copy + Into<i64>>(
        game_board: &[impl AsRef<[T]>],
        table: &[impl AsRef<[T]>],
    ) -> Result<Self, Invalid> {
        let game_board = validate_rows(Side::Board.grid_name(), game_board, Self::SIZES, 1)?;
        let table = validate_rows(Side::Table.grid_name(), table, Self::SIZES, 1)?;
        let (size, other) = (table.side(), game_board.side());
        if size != other {
            let rule = message!(MESSAGES, "rule-sizes-differ", size, other);
            return Err(Invalid::new(Side::Table.grid_name(), rule));
        }
        let game_board = ValidGrid::new(game_board, Side::Board)?;
        Ok(Self::join(game_board, ValidGrid::new(table, Side::Table)?))
    }

    /// The first argument that the judge passes to `solution`.
    pub fn game_board(&self) -> Vec<Vec<i32>> {
        self.grid(Side::Board).to_rows()
    }

    /// The second argument that the judge passes to `solution`.
    pub fn table(&self) -> Vec<Vec<i32>> {
        self.grid(Side::Table).to_rows()
    }

    /// Draws the holes and the pieces; `None` if either are lacking or the sizes differ.
    pub(super) fn drawn(layouts: &[Layout<Polyomino>; 2]) -> Option<Self> {
        let size = layouts[0].side();
        let draw = |side: Side| {
            let mut grid = Grid::filled(size, side.other().value());
            for region in layouts[side as usize].placed() {
                region.paint(&mut grid, side.value());
            }
            grid
        };
        let is_whole = layouts.iter().all(|layout| layout.count() > 0 && layout.side() == size);
        is_whole.then(|| Self(Side::BOTH.map(draw)))
    }

    pub(super) fn join(game_board: ValidGrid, table: ValidGrid) -> Self {
        Self([game_board.0, table.0])
    }

    pub(super) fn both_grids(&self) -> &[Grid; 2] {
        &self.0
    }

    pub(super) fn grid(&self, side: Side) -> &Grid {
        &self.0[side as usize]
    }

    /// The holes or the pieces, in the order in which a row-by-row scan meets them.
    ///
    /// The solver finds them faster, but pictures and shrinking must also work when it has a bug.
    pub(super) fn regions(&self, side: Side) -> Vec<Region> {
        let regions = self.grid(side).regions(side.other().value());
        regions.iter().map(|cells| Region::with_cells(cells)).collect()
    }

    pub(super) fn with_table_turned(&self) -> Self {
        Self([self.0[0].clone(), self.0[1].turned()])
    }

    pub(super) fn mirrored(&self) -> Self {
        Self(self.0.each_ref().map(Grid::mirrored))
    }

    /// The holes become the pieces, and the pieces the holes.
    pub(super) fn swapped(&self) -> Self {
        Self([&self.0[1], &self.0[0]].map(|grid| grid.map(|cell| 1 - grid[cell])))
    }
}

/// One grid of 0 and 1 whose regions are legal for its side.
#[derive(Clone)]
pub(super) struct ValidGrid(Grid);

impl ValidGrid {
    /// The validator.
    pub fn new(grid: Grid, side: Side) -> Result<Self, Invalid> {
        let value = side.value();
        let broken = |rule| Err(Invalid::new(side.grid_name(), rule));
        let regions = grid.regions(side.other().value());
        if let Some(region) = regions.iter().find(|region| region.len() > MAX_CELLS) {
            let (row, column) = region[0];
            let cells = region.len();
            let rule = message!(MESSAGES, "rule-region-size", side, row, column, cells);
            return Err(Invalid::at(side.grid_name(), (row, column), rule));
        } else if regions.is_empty() {
            return broken(message!(MESSAGES, "rule-no-region", side, value));
        }
        Ok(Self(grid))
    }
}

#[cfg(test)]
#[test]
fn layouts_make_a_case_only_with_a_region_each_and_one_size() {
    let layout =
        |size, regions| Layout::of(size, vec![Region::new(Polyomino::CELL, (0, 0)); regions]);
    assert!(Puzzle::drawn(&[layout(3, 1), layout(3, 1)]).is_some());
    assert!(Puzzle::drawn(&[layout(3, 0), layout(3, 1)]).is_none());
    assert!(Puzzle::drawn(&[layout(3, 1), layout(3, 0)]).is_none());
    assert!(Puzzle::drawn(&[layout(3, 1), layout(4, 1)]).is_none());
}
