//! A type that can only hold a valid Block Game board.
//!
//! Rows from outside pass the validator, and our own boards are painted from a layout, in which pieces
//! cannot overlap. So no other code needs to check a board.

use super::MESSAGES;
use super::shape::{Piece, Tetromino};
use crate::games::geometry::grid::{Cell, Grid};
use crate::games::geometry::layout::Layout;
use crate::games::geometry::outline::{Outline, top_left};
use crate::games::model::{Case, Invalid, validate_rows};
use crate::messages::message;

/// The largest id, and so the most pieces.
pub const MAX_ID: u8 = 200;
pub const MAX_PIECES: usize = MAX_ID as usize;

/// A valid case of Block Game.
///
/// ```
/// use boardgen::{Board, Case};
///
/// let board = Board::new(&[[0, 0, 0, 0], [0, 7, 0, 0], [7, 7, 7, 0], [0, 0, 0, 0]])?;
/// assert_eq!(board.solve(), 1);
/// # Ok::<(), boardgen::Invalid>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board(Grid);

impl Board {
    /// Validates rows of ids, with 0 for an empty cell.
    ///
    /// # Errors
    /// If the rows break a rule of the problem.
    pub fn new<T: Copy + Into<i64>>(board: &[impl AsRef<[T]>]) -> Result<Self, Invalid> {
        let grid = validate_rows("board", board, Self::SIZES, MAX_ID)?;
        find_pieces(&grid)?;
        Ok(Self(grid))
    }

    /// The argument that the judge passes to `solution`.
    pub fn board(&self) -> Vec<Vec<i32>> {
        self.0.to_rows()
    }

    /// Gives the layout's pieces the `ids` in turn. They must differ, and be enough.
    pub(super) fn numbered(layout: &Layout<Tetromino>, ids: &[u8]) -> Self {
        let mut grid = Grid::filled(layout.side(), 0);
        let mut used = [false; MAX_PIECES];
        for (piece, &id) in layout.placed().iter().zip(&ids[..layout.count()]) {
            assert!(!std::mem::replace(&mut used[usize::from(id) - 1], true), "id {id} repeats");
            piece.paint(&mut grid, id);
        }
        Self(grid)
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.0
    }

    /// The pieces in the order in which a row-by-row scan meets them.
    pub(super) fn pieces(&self) -> Vec<Piece> {
        find_pieces(&self.0).expect("a Board is valid")
    }

    pub(super) fn id(&self, piece: Piece) -> u8 {
        self.0[piece.first_cell()]
    }

    /// The ids of the pieces that share an edge with this one, with repeats.
    pub(super) fn ids_beside(&self, piece: Piece) -> impl Iterator<Item = u8> {
        let beside = piece.cells().flat_map(|cell| self.0.neighbours(cell));
        beside.map(|cell| self.0[cell]).filter(move |&id| id != 0 && id != self.id(piece))
    }

    pub(super) fn mirrored(&self) -> Self {
        Self(self.0.mirrored())
    }

    /// Each id `k` becomes `201 - k`.
    pub(super) fn with_ids_reversed(&self) -> Self {
        Self(self.0.map(|cell| match self.0[cell] {
            0 => 0,
            id => MAX_ID + 1 - id,
        }))
    }
}

/// The validator: the grid's pieces, or the first rule that they break.
fn find_pieces(grid: &Grid) -> Result<Vec<Piece>, Invalid> {
    let mut first_cells: [Option<Cell>; MAX_PIECES + 1] = [None; _];
    let regions = grid.regions(0);
    for cell @ (row, column) in regions.iter().map(|cells| cells[0]) {
        let id = grid[cell];
        if let Some((first_row, first_column)) = first_cells[usize::from(id)].replace(cell) {
            let rule =
                message!(MESSAGES, "rule-id-twice", id, first_row, first_column, row, column);
            return Err(Invalid::at("board", cell, rule));
        }
    }
    regions.iter().map(|cells| as_piece(grid[cells[0]], cells)).collect()
}

fn as_piece(id: u8, cells: &[Cell]) -> Result<Piece, Invalid> {
    let (row, column) = cells[0];
    let broken = |rule| Err(Invalid::at("board", cells[0], rule));
    if cells.len() != 4 {
        return broken(message!(MESSAGES, "rule-piece-size", id, row, column, cells = cells.len()));
    }
    let outline = Outline::of(cells.iter().copied());
    let Some(shape) = Tetromino::with_outline(&outline) else {
        let letter = match outline.to_string().as_str() {
            "##/##" => "O",
            ".##/##." | "#./##/.#" => "S",
            "##./.##" | ".#/##/#." => "Z",
            _ => "I",
        };
        return broken(message!(MESSAGES, "rule-piece-shape", id, row, column, letter));
    };
    Ok(Piece::new(shape, top_left(cells.iter().copied())))
}
