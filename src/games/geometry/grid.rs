//! A square grid of small numbers.
//!
//! Each row is padded with zeros to 64 bytes. The fast solvers can then compare 16 cells at once from
//! any column, and a row's columns fit the bits of a `u64`.

use std::ops::{Index, IndexMut};
use wide::u8x16;

/// The largest N of any problem.
pub const MAX_SIDE: usize = 50;

/// A row followed by zeros, so that 16 cells can be read at once from any column.
pub type PaddedRow = [u8; 64];

/// A row and a column, counted from 0 at the top left.
pub type Cell = (usize, usize);

/// An N x N grid with N of at most [`MAX_SIDE`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: Vec<PaddedRow>,
}

impl Grid {
    pub fn filled(side: usize, value: u8) -> Self {
        assert!(side <= MAX_SIDE);
        let mut row: PaddedRow = [0; _];
        row[..side].fill(value);
        Self { rows: vec![row; side] }
    }

    pub fn side(&self) -> usize {
        self.rows.len()
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.rows.iter().map(|row| &row[..self.side()])
    }

    pub fn padded_rows(&self) -> &[PaddedRow] {
        &self.rows
    }

    /// The padded rows end to end, from this cell on.
    #[inline]
    pub fn cells_from(&mut self, (row, column): Cell) -> &mut [u8] {
        &mut self.rows.as_flattened_mut()[row * size_of::<PaddedRow>() + column..]
    }

    /// The grid as the judge passes it.
    pub fn to_rows(&self) -> Vec<Vec<i32>> {
        self.rows().map(|row| row.iter().map(|&value| value.into()).collect()).collect()
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let side = self.side();
        (0..side).flat_map(move |row| (0..side).map(move |column| (row, column)))
    }

    /// The cells above, below and beside `cell` that lie on the grid.
    pub fn neighbours(&self, (row, column): Cell) -> impl Iterator<Item = Cell> + use<> {
        let side = self.side();
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        [(up, column), (row, left), (row, column + 1), (row + 1, column)]
            .into_iter()
            .filter(move |&(row, column)| row < side && column < side)
    }

    /// The 4-connected regions of equal values other than `blank`, in reading order. Each starts with its
    /// first cell in that order.
    pub fn regions(&self, blank: u8) -> Vec<Vec<Cell>> {
        let mut unseen = self.clone();
        let mut regions = Vec::new();
        for cell in self.cells() {
            if unseen[cell] != blank {
                regions.push(unseen.flood(cell, blank));
            }
        }
        regions
    }

    /// Writes `paint` over the region at `start`, and returns its cells.
    fn flood(&mut self, start: Cell, paint: u8) -> Vec<Cell> {
        let value = std::mem::replace(&mut self[start], paint);
        // Nearly every region is one shape, so this is the only allocation.
        let mut region = Vec::with_capacity(8);
        region.push(start);
        let mut next = 0;
        while let Some(&cell) = region.get(next) {
            for neighbour in self.neighbours(cell) {
                if self[neighbour] == value {
                    self[neighbour] = paint;
                    region.push(neighbour);
                }
            }
            next += 1;
        }
        region
    }

    /// The grid of the same size that holds `value(cell)` in each cell.
    pub fn map(&self, value: impl Fn(Cell) -> u8) -> Self {
        let mut grid = Self::filled(self.side(), 0);
        for (row, cells) in grid.rows.iter_mut().enumerate() {
            for (column, cell) in cells[..self.side()].iter_mut().enumerate() {
                *cell = value((row, column));
            }
        }
        grid
    }

    /// Left and right exchanged.
    pub fn mirrored(&self) -> Self {
        self.map(|(row, column)| self[(row, self.side() - 1 - column)])
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        self.map(|(row, column)| self[(self.side() - 1 - column, row)])
    }
}

impl Index<Cell> for Grid {
    type Output = u8;

    #[inline]
    fn index(&self, (row, column): Cell) -> &u8 {
        &self.rows[row][column]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, (row, column): Cell) -> &mut u8 {
        &mut self.rows[row][column]
    }
}

/// A mask with one bit for each column of a grid of this side.
pub const fn all_columns(side: usize) -> u64 {
    (1 << side) - 1
}

/// Bit `c` is set where `left[c] == right[c]`, for the first [`MAX_SIDE`] columns.
#[inline(always)]
pub fn equal_columns(left: &[u8], right: &[u8]) -> u64 {
    let from =
        |at: usize| u64::from(sixteen(left, at).simd_eq(sixteen(right, at)).to_bitmask()) << at;
    from(0) | from(16) | from(32) | from(MAX_SIDE - 16)
}

/// Sixteen cells of a padded row, from a column on.
#[inline(always)]
pub fn sixteen(row: &[u8], at: usize) -> u8x16 {
    u8x16::from_array(*row[at..].first_chunk().expect("rows are padded"))
}

/// The positions of a mask's set bits, from the lowest.
#[inline]
pub fn set_bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (mask != 0).then_some(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(position)
    })
}
