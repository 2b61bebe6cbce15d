//! The rules that a case can break.

use crate::grid::Cell;
use std::ops::RangeInclusive;

/// Why some grids are no valid case. The message names the grid, the rule and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{grid}: {rule}")]
pub struct Invalid {
    grid: &'static str,
    rule: Rule,
}

impl Invalid {
    pub(crate) fn new(grid: &'static str, rule: Rule) -> Self {
        Self { grid, rule }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Rule {
    #[error("ragged: row {row} has {length} cells where another row has {columns}")]
    Ragged { row: usize, length: usize, columns: usize },
    #[error("not square: {rows} rows of {columns} cells")]
    NotSquare { rows: usize, columns: usize },
    #[error("too {}: N is {side}, and must be {}..{}",
        if side < sizes.start() { "small" } else { "large" }, sizes.start(), sizes.end())]
    Size { side: usize, sizes: RangeInclusive<usize> },
    #[error("N is given as {stated}, but the grid is {side} x {side}")]
    StatedSize { stated: i64, side: usize },
    #[error("row {}, column {} holds {value}; a cell must be 0..{largest}", cell.0, cell.1)]
    Value { cell: Cell, value: i64, largest: u8 },
    #[error("id {id} is used twice, at row {}, column {} and at row {}, column {}; \
        each piece is connected and has its own id", first.0, first.1, second.0, second.1)]
    IdUsedTwice { id: u8, first: Cell, second: Cell },
    #[error("piece {id} at row {}, column {} has {cells} cells; a piece has 4, and an id of its own",
        cell.0, cell.1)]
    PieceSize { id: u8, cell: Cell, cells: usize },
    #[error("piece {id} at row {}, column {} is {letter} piece; only L, J and T are allowed",
        cell.0, cell.1)]
    PieceShape { id: u8, cell: Cell, letter: &'static str },
    #[error("the {kind} at row {}, column {} has {cells} cells; a {kind} has 1..6", cell.0, cell.1)]
    RegionSize { kind: &'static str, cell: Cell, cells: usize },
    #[error("no cell holds {value}; there must be at least one {kind}")]
    NoRegion { kind: &'static str, value: u8 },
    #[error("N is {side}, but {other} in game_board; both grids have the same size")]
    SizesDiffer { side: usize, other: usize },
}
