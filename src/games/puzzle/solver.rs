//! The fast solver: lifts each region out of the rows' bit masks and looks its class up.
//!
//! A piece must fill a whole hole, so it is enough to count the holes of each class.

use super::case::{Puzzle, Side};
use super::shape::{CLASSES, Class, Polyomino};
use crate::games::geometry::grid::{Cell, PaddedRow, all_columns, equal_columns};
use crate::games::geometry::layout::Shape;
use crate::games::geometry::outline::MAX_CELLS;
use std::sync::LazyLock;

/// A region lies in six rows from its first cell, and from 4 columns left of it to 5 right.
/// That window of 6 x 10 cells fits one word.
const LEFT_REACH: usize = 4;
const WINDOW_WIDTH: usize = 10;
const WINDOW_ROW: u64 = all_columns(WINDOW_WIDTH);

/// A multiplier, found by search, that sends the 307 windows to different slots.
const SCRAMBLE: u64 = 0x9f7a_ff84_6fe0_02c1;
const SLOT_BITS: u32 = 12;

/// The class and the size of the shape in each slot: all that the hot loop needs, in one load.
static SHAPES: LazyLock<[(Class, u8); 1 << SLOT_BITS]> = LazyLock::new(|| {
    let mut shapes = [(Polyomino::CELL.class(), 1); _];
    for &shape in Polyomino::all() {
        shapes[slot(window(shape))] = (shape.class(), shape.size() as u8);
    }
    shapes
});

fn window(shape: Polyomino) -> u64 {
    let first = shape.outline().first_column();
    let bit = |(row, column): Cell| 1 << (row * WINDOW_WIDTH + column + LEFT_REACH - first);
    shape.outline().cells().map(bit).sum()
}

fn slot(window: u64) -> usize {
    (window.wrapping_mul(SCRAMBLE) >> (u64::BITS - SLOT_BITS)) as usize
}

pub fn solve(puzzle: &Puzzle) -> u32 {
    let shapes = &*SHAPES;
    let (mut holes, mut pieces) = (masks(puzzle, Side::Board), masks(puzzle, Side::Table));
    let mut filled = take_single_cells(&mut holes).min(take_single_cells(&mut pieces));
    let mut unfilled = [0_u32; CLASSES];
    scan(holes, |window| unfilled[shapes[slot(window)].0.index()] += 1);
    scan(pieces, |window| {
        let (class, size) = shapes[slot(window)];
        let fills = unfilled[class.index()].min(1);
        unfilled[class.index()] -= fills;
        filled += fills * u32::from(size);
    });
    filled
}

/// The cells of one side's regions, moved by the window's reach, with empty rows below.
fn masks(puzzle: &Puzzle, side: Side) -> Vec<u64> {
    let grid = puzzle.grid(side);
    let mask = |row: &PaddedRow| {
        (equal_columns(row, &[side.value(); 64]) & all_columns(grid.side())) << LEFT_REACH
    };
    grid.padded_rows().iter().map(mask).chain([0; MAX_CELLS]).collect()
}

/// Removes and counts the regions of one cell, a row at a time: they are the most numerous.
fn take_single_cells(masks: &mut [u64]) -> u32 {
    let (mut count, mut above) = (0, 0);
    for row in 0..masks.len() - MAX_CELLS {
        let own = masks[row];
        let singles = own & !(above | own << 1 | own >> 1 | masks[row + 1]);
        (masks[row], above) = (own ^ singles, own);
        count += singles.count_ones();
    }
    count
}

/// Calls `found` with the window of each region.
#[inline]
fn scan(mut masks: Vec<u64>, mut found: impl FnMut(u64)) {
    for row in 0..masks.len() - MAX_CELLS {
        let rows = &mut masks[row..][..MAX_CELLS];
        while rows[0] != 0 {
            let column = rows[0].trailing_zeros() as usize - LEFT_REACH;
            let window = rows
                .iter()
                .rev()
                .fold(0, |window, mask| window << WINDOW_WIDTH | mask >> column & WINDOW_ROW);
            // Five steps reach every cell. A cell at the window's side is five steps away, so no
            // step wraps round to another row.
            let mut region = 1 << LEFT_REACH;
            for _ in 1..MAX_CELLS {
                region |= window
                    & (region << 1 | region >> 1 | region << WINDOW_WIDTH | region >> WINDOW_WIDTH);
            }
            for (below, mask) in rows.iter_mut().enumerate() {
                *mask ^= (region >> (below * WINDOW_WIDTH) & WINDOW_ROW) << column;
            }
            found(region);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shape_has_a_slot_of_its_own() {
        let slots = Polyomino::all().iter().map(|&shape| slot(window(shape)));
        assert_eq!(slots.collect::<std::collections::HashSet<_>>().len(), 307);
    }
}
