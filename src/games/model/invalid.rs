//! The rules that a case can break.
//!
//! The rules for a grid as such are the same in every problem, and are checked here. A problem
//! checks the rules of its own game after them.

use crate::games::geometry::grid::{Cell, Grid};
use crate::messages::{Message, message};
use std::fmt;
use std::ops::RangeInclusive;

/// Why some grids are no valid case. The message names the grid, the rule and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invalid {
    grid: &'static str,
    cell: Option<Cell>,
    rule: Message,
}

impl Invalid {
    pub(crate) fn new(grid: &'static str, rule: Message) -> Self {
        Self { grid, cell: None, rule }
    }

    /// For a rule that is broken in one place.
    pub(crate) fn at(grid: &'static str, cell: Cell, rule: Message) -> Self {
        Self { grid, cell: Some(cell), rule }
    }

    pub(crate) fn place(&self) -> Option<(&'static str, Cell)> {
        Some((self.grid, self.cell?))
    }

    pub(crate) fn message(&self) -> Message {
        message!("invalid", grid = self.grid, rule = self.rule.clone())
    }
}

impl fmt::Display for Invalid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(out)
    }
}

impl std::error::Error for Invalid {}

/// The grid that the rows make, if they are square, of a legal size, and hold `0..=largest`.
pub fn validate_rows<T: Copy + Into<i64>>(
    name: &'static str,
    rows: &[impl AsRef<[T]>],
    sizes: RangeInclusive<usize>,
    largest: u8,
) -> Result<Grid, Invalid> {
    let broken = |rule| Invalid::new(name, rule);
    let lengths = || rows.iter().map(|row| row.as_ref().len());
    // The odd row out is the one to name, even where it is the first.
    let side = rows.len();
    let columns = lengths().find(|&length| length == side).or(lengths().next()).unwrap_or(0);
    if let Some((row, length)) = lengths().enumerate().find(|&(_, length)| length != columns) {
        return Err(broken(message!("rule-ragged", row, cells = length, columns)));
    }
    if columns != side {
        return Err(broken(message!("rule-not-square", rows = side, cells = columns)));
    }
    if !sizes.contains(&side) {
        let is_small = side < *sizes.start();
        return Err(broken(message!("rule-size", is_small, side, legal = super::span(&sizes))));
    }
    let mut grid = Grid::filled(side, 0);
    for (row, values) in rows.iter().enumerate() {
        for (column, &value) in values.as_ref().iter().enumerate() {
            let value: i64 = value.into();
            let legal = u8::try_from(value).ok().filter(|&value| value <= largest);
            grid[(row, column)] = legal.ok_or_else(|| {
                Invalid::at(
                    name,
                    (row, column),
                    message!("rule-value", row, column, value, largest),
                )
            })?;
        }
    }
    Ok(grid)
}
