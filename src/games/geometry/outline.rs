//! The geometry of a polyomino of up to six cells.
//!
//! An outline holds the same cells in several forms, each for one hot loop. It is built in `const`
//! functions, so that a problem's table of shapes costs nothing at run time.

use crate::games::geometry::grid::{Cell, set_bits};
use std::fmt;

/// The most cells, rows and columns that an outline has.
pub const MAX_CELLS: usize = 6;

/// Cells in one orientation, moved to the top left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Outline {
    /// Row by row. The last cell repeats to the end, so that hot loops have a fixed length.
    pub padded_cells: [(u8, u8); MAX_CELLS],
    /// Bit `c` of entry `r` is the cell in row `r`, column `c`.
    pub rows: [u8; MAX_CELLS],
    /// The cells and their neighbours, from one row higher and one column further left.
    pub halo: [u8; MAX_CELLS + 2],
    /// Bit `8 * r + c` for each other cell of the bounding box.
    gaps: u64,
    size: u8,
    height: u8,
    width: u8,
}

impl Outline {
    /// Reads a drawing such as `#../###`.
    pub const fn drawn(drawing: &str) -> Self {
        let (mut rows, mut row, mut column, mut at) = ([0; MAX_CELLS], 0, 0, 0);
        while at < drawing.len() {
            match drawing.as_bytes()[at] {
                b'/' => (row, column) = (row + 1, 0),
                symbol => {
                    rows[row] |= ((symbol == b'#') as u8) << column;
                    column += 1;
                }
            }
            at += 1;
        }
        Self::from_rows(rows)
    }

    /// The outline of one to six connected cells, wherever they lie.
    pub fn of(cells: impl Iterator<Item = Cell> + Clone) -> Self {
        let (top, left) = top_left(cells.clone());
        let mut rows = [0; MAX_CELLS];
        cells.for_each(|(row, column)| rows[row - top] |= 1 << (column - left));
        Self::from_rows(rows)
    }

    const fn from_rows(rows: [u8; MAX_CELLS]) -> Self {
        let (mut padded_cells, mut halo) = ([(0, 0); MAX_CELLS], [0; MAX_CELLS + 2]);
        let (mut size, mut height, mut columns, mut at) = (0, 0, 0_u8, 0);
        while at < MAX_CELLS * MAX_CELLS {
            let (row, column) = (at / MAX_CELLS, at % MAX_CELLS);
            if rows[row] >> column & 1 == 1 {
                let mut slot = size;
                while slot < MAX_CELLS {
                    padded_cells[slot] = (row as u8, column as u8);
                    slot += 1;
                }
                halo[row] |= 0b010 << column;
                halo[row + 1] |= 0b111 << column;
                halo[row + 2] |= 0b010 << column;
                (size, height, columns) = (size + 1, row as u8 + 1, columns | 1 << column);
            }
            at += 1;
        }
        let width = (u8::BITS - columns.leading_zeros()) as u8;
        let (mut gaps, mut row) = (0, 0);
        while row < height as usize {
            gaps |= ((!rows[row] & ((1 << width) - 1)) as u64) << (8 * row);
            row += 1;
        }
        Self { padded_cells, rows, halo, gaps, size: size as u8, height, width }
    }

    pub fn size(&self) -> usize {
        self.size.into()
    }

    pub fn height(&self) -> usize {
        self.height.into()
    }

    pub fn width(&self) -> usize {
        self.width.into()
    }

    /// The side of the smallest grid that holds it.
    pub fn extent(&self) -> usize {
        self.height().max(self.width())
    }

    /// Its rows as one number, which no other outline has.
    pub fn packed_rows(&self) -> u64 {
        self.rows.iter().fold(0, |packed, &row| packed << 8 | u64::from(row))
    }

    /// The column of the first cell of the top row.
    pub fn first_column(&self) -> usize {
        self.padded_cells[0].1.into()
    }

    /// Row by row.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let cells = self.padded_cells.into_iter().take(self.size());
        cells.map(|(row, column)| (row.into(), column.into()))
    }

    /// The cells of the bounding box that are not its own, row by row.
    #[inline]
    pub fn gaps(&self) -> impl Iterator<Item = Cell> + use<> {
        set_bits(self.gaps).map(|bit| (bit / 8, bit % 8))
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self::of(self.cells().map(|(row, column)| (column, self.height() - 1 - row)))
    }

    /// Left and right exchanged.
    pub fn mirrored(&self) -> Self {
        Self::of(self.cells().map(|(row, column)| (row, self.width() - 1 - column)))
    }
}

/// The drawing that [`Outline::drawn`] reads.
impl fmt::Display for Outline {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let draw = |&row: &u8| -> String {
            (0..self.width).map(|column| if row >> column & 1 == 1 { '#' } else { '.' }).collect()
        };
        out.write_str(&self.rows[..self.height()].iter().map(draw).collect::<Vec<_>>().join("/"))
    }
}

/// The top left corner of the bounding box of some cells.
pub fn top_left(cells: impl Iterator<Item = Cell>) -> Cell {
    cells.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).unwrap_or_default()
}
