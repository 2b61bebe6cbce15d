//! Shapes placed on a grid so that they cannot collide.
//!
//! This is what makes cases valid by construction: a strategy may try any place, and a [`Layout`]
//! takes only those that fit. It keeps a bit mask of the blocked cells of each row, so one test of a
//! shape costs a few shifts, and all of a row's places are tested at once.

use crate::draws::random::Random;
use crate::games::geometry::grid::{Cell, Grid, MAX_SIDE, PaddedRow, all_columns, set_bits};
use crate::games::geometry::outline::{MAX_CELLS, Outline};
use crate::messages::Argument;
use std::ops::Range;

/// Blocked rows above and below the grid, so that a shape's rows can be read without a check.
const SPARE_ROWS: usize = MAX_CELLS + 2;
/// Blocked columns that `pack` puts left of the grid, so that a shape may reach past the edge.
const SPARE_COLUMNS: usize = 8;

/// One of a problem's legal shapes.
pub trait Shape: Copy + Eq + 'static {
    /// The most cells and rows that a shape of this kind has: the lengths of the hot loops.
    const MOST_CELLS: usize;
    const MOST_ROWS: usize;
    /// Whether shapes that share an edge would merge into one.
    const KEEPS_APART: bool;

    /// Every shape of this kind, the simplest first.
    fn all() -> &'static [Self];

    fn outline(self) -> &'static Outline;

    /// Its position in [`Self::all`].
    fn index(self) -> usize;

    /// Left and right exchanged.
    fn mirrored(self) -> Self;

    /// A quarter turn clockwise.
    fn turned(self) -> Self;
}

/// In a message a shape is its drawing, such as `#../###`.
impl<S: Shape> From<S> for Argument {
    fn from(shape: S) -> Self {
        shape.outline().to_string().into()
    }
}

/// A shape, and the top left corner of its bounding box.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Placed<S> {
    pub shape: S,
    pub row: usize,
    pub column: usize,
}

impl<S: Shape> Placed<S> {
    pub fn new(shape: S, (row, column): Cell) -> Self {
        Self { shape, row, column }
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.shape.outline().cells().map(move |cell| self.on_grid(cell))
    }

    /// The cells of the bounding box that are not its own.
    pub fn gaps(self) -> impl Iterator<Item = Cell> {
        self.shape.outline().gaps().map(move |cell| self.on_grid(cell))
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.cells().any(|own| own == cell)
    }

    /// Whether it touches the top, the bottom, the left and the right of a grid of this side.
    pub fn edges(self, side: usize) -> [bool; 4] {
        [self.row == 0, self.bottom() == side - 1, self.column == 0, self.right() == side - 1]
    }

    /// Whether it lies both in the row with this number and in the one before, or likewise for columns.
    pub fn crosses(self, line: usize) -> bool {
        (self.row < line && line <= self.bottom()) || (self.column < line && line <= self.right())
    }

    pub fn on_grid(self, (row, column): Cell) -> Cell {
        (self.row + row, self.column + column)
    }

    /// The cell at which a row-by-row scan meets it.
    pub fn first_cell(self) -> Cell {
        self.on_grid((0, self.shape.outline().first_column()))
    }

    pub fn bottom(self) -> usize {
        self.row + self.shape.outline().height() - 1
    }

    pub fn right(self) -> usize {
        self.column + self.shape.outline().width() - 1
    }

    /// Its place on a grid of this side with left and right exchanged.
    pub fn mirrored(self, side: usize) -> Self {
        Self::new(self.shape.mirrored(), (self.row, side - 1 - self.right()))
    }

    #[inline]
    pub fn paint(self, grid: &mut Grid, value: u8) {
        let from_corner = grid.cells_from((self.row, self.column));
        for &(row, column) in &self.shape.outline().padded_cells[..S::MOST_CELLS] {
            from_corner[usize::from(row) * size_of::<PaddedRow>() + usize::from(column)] = value;
        }
    }
}

/// Shapes that lie on a grid and do not collide, in the order of their placing.
#[derive(Clone)]
pub struct Layout<S> {
    side: usize,
    /// Entry `r + 1` has a bit for each cell of row `r` that is taken, closed or off the grid.
    blocked: [u64; MAX_SIDE + SPARE_ROWS],
    placed: Vec<Placed<S>>,
}

impl<S: Shape> Layout<S> {
    pub fn new(side: usize) -> Self {
        let mut blocked = [u64::MAX; _];
        blocked[1..=side].fill(!all_columns(side));
        // Room for a grid that is half full of tetrominoes, which spares most reallocations.
        Self { side, blocked, placed: Vec::with_capacity(side * side / 8 + 4) }
    }

    /// Those of `shapes` that fit, tried in order.
    pub fn of(side: usize, shapes: impl IntoIterator<Item = Placed<S>>) -> Self {
        let mut layout = Self::new(side);
        for shape in shapes {
            layout.add(shape);
        }
        layout
    }

    pub fn side(&self) -> usize {
        self.side
    }

    pub fn placed(&self) -> &[Placed<S>] {
        &self.placed
    }

    pub fn count(&self) -> usize {
        self.placed.len()
    }

    /// Left and right exchanged. Closed cells open again.
    pub fn mirrored(&self) -> Self {
        Self::of(self.side, self.placed.iter().map(|placed| placed.mirrored(self.side)))
    }

    #[inline(always)]
    pub fn fits(&self, placed: Placed<S>) -> bool {
        if placed.row >= self.side || placed.column >= self.side {
            return false;
        }
        let blocked = &self.blocked[placed.row + 1..][..S::MOST_ROWS];
        let mut hits = 0;
        for (blocked, &own) in blocked.iter().zip(&placed.shape.outline().rows) {
            hits |= blocked & (u64::from(own) << placed.column);
        }
        hits == 0
    }

    /// Adds the shape if it fits, and says whether it did.
    #[inline(always)]
    pub fn add(&mut self, placed: Placed<S>) -> bool {
        if !self.fits(placed) {
            return false;
        }
        let outline = placed.shape.outline();
        if S::KEEPS_APART {
            let rows = &mut self.blocked[placed.row..][..MAX_CELLS + 2];
            for (blocked, &halo) in rows.iter_mut().zip(&outline.halo) {
                *blocked |= u64::from(halo) << placed.column >> 1;
            }
        } else {
            let rows = &mut self.blocked[placed.row + 1..][..S::MOST_ROWS];
            for (blocked, &own) in rows.iter_mut().zip(&outline.rows) {
                *blocked |= u64::from(own) << placed.column;
            }
        }
        self.placed.push(placed);
        true
    }

    /// Keeps later shapes out of these columns of these rows.
    pub fn close(&mut self, rows: Range<usize>, columns: u64) {
        self.blocked[rows.start + 1..rows.end + 1].iter_mut().for_each(|row| *row |= columns);
    }

    /// The columns of this row that a later shape may still cover.
    pub fn open_columns(&self, row: usize) -> u64 {
        !self.blocked[row + 1]
    }

    /// The columns at which `shape` fits with its top in `row`.
    #[inline(always)]
    fn fitting_columns(&self, outline: &Outline, row: usize) -> u64 {
        let rows = &self.blocked[row + 1..][..SPARE_ROWS];
        // The remainder changes no row. It only lets the compiler drop the bounds check.
        let cells = outline.padded_cells[..S::MOST_CELLS].iter();
        !cells.fold(0, |hits, &(row, column)| hits | rows[usize::from(row) % SPARE_ROWS] >> column)
            & all_columns(self.side)
    }

    /// A random place where `shape` fits; `None` only if there is none.
    #[inline]
    pub fn random_place(&self, random: &mut Random, shape: S) -> Option<Placed<S>> {
        let outline = shape.outline();
        let rows = self.side.saturating_sub(outline.height() - 1);
        let [first_row, first_column] = random.each_below([rows, self.side]);
        (first_row..rows).chain(0..first_row).find_map(|row| {
            let columns = self.fitting_columns(outline, row);
            let skipped = columns.rotate_right(first_column as u32).trailing_zeros() as usize;
            (columns != 0).then(|| Placed::new(shape, (row, (first_column + skipped) % 64)))
        })
    }

    /// Every place where `shape` fits with its top in `row`, from the left.
    pub fn places_in_row(&self, shape: S, row: usize) -> impl Iterator<Item = Placed<S>> + use<S> {
        set_bits(self.fitting_columns(shape.outline(), row))
            .map(move |column| Placed::new(shape, (row, column)))
    }

    /// The first place where `shape` fits, row by row from three rows above the last shape,
    /// and then from the top.
    pub fn next_place(&self, shape: S) -> Option<Placed<S>> {
        let start = self.placed.last().map_or(0, |last| last.row.saturating_sub(3));
        (start..self.side).chain(0..start).find_map(|row| self.places_in_row(shape, row).next())
    }

    /// Adds `shapes` at random places until there are `count` in all, or the tries run out. A try
    /// draws a shape, a row and three columns, and takes the first of those that is free.
    pub fn scatter(&mut self, random: &mut Random, shapes: &[S], count: usize, tries: usize) {
        const { assert!(!S::KEEPS_APART) };
        // This is the hottest loop of all, so what it needs of each shape lies together, widened.
        let stamp = |&shape: &S| {
            let outline = shape.outline();
            let room = [outline.height(), outline.width()]
                .map(|length| self.side.saturating_sub(length) + 1);
            (shape, room, outline.rows.map(u64::from), *outline)
        };
        let stamps: Vec<_> = shapes.iter().map(stamp).collect();
        // A try that misses writes a slot too, which the next try overwrites. A branch costs more.
        let mut filled = self.count();
        self.placed.resize(count.max(filled), Placed::new(shapes[0], (0, 0)));
        for _ in 0..tries {
            if filled >= count {
                break;
            }
            let mut bits = random.bits();
            let (shape, [rows, columns], own, outline) = &stamps[bits.below(stamps.len())];
            let row = bits.below(*rows);
            let free = self.fitting_columns(outline, row);
            let is_free = |column: usize| free >> column & 1 == 1;
            let mut column = bits.below(*columns);
            for _ in 0..2 {
                column =
                    std::hint::select_unpredictable(is_free(column), column, bits.below(*columns));
            }
            let hit = free & 1 << column;
            let blocked = self.blocked[row + 1..][..S::MOST_ROWS].iter_mut();
            blocked.zip(own).for_each(|(blocked, own)| *blocked |= own * hit);
            self.placed[filled] = Placed::new(*shape, (row, column));
            filled += usize::from(hit != 0);
        }
        self.placed.truncate(filled);
    }

    /// Packs row by row up to `limit` shapes: each open cell takes the first of `shapes` that
    /// fits there, out of `tries` from a random start.
    pub fn pack(&mut self, random: &mut Random, shapes: &[S], tries: usize, limit: usize) {
        for row in 0..self.side {
            let mut untried = u64::MAX;
            while let Some(column) = set_bits(untried & self.open_columns(row)).next() {
                if self.count() >= limit {
                    return;
                }
                let (last, first) = shapes.split_at(random.below(shapes.len()));
                // Most shapes fail within two rows, which two words show at once.
                let near = [1, 2].map(|below| {
                    self.blocked[row + below] << SPARE_COLUMNS | all_columns(SPARE_COLUMNS)
                });
                for &shape in first.iter().chain(last).take(tries) {
                    let outline = shape.outline();
                    let left = column + SPARE_COLUMNS - outline.first_column();
                    let hits = near[0] >> left & u64::from(outline.rows[0])
                        | near[1] >> left & u64::from(outline.rows[1]);
                    if hits == 0
                        && self.add(Placed::new(shape, (row, left.wrapping_sub(SPARE_COLUMNS))))
                    {
                        break;
                    }
                }
                untried = u64::MAX << (column + 1);
            }
        }
    }
}
