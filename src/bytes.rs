//! How a fuzzer's bytes name sizes and places, for both problems.

use crate::grid::MAX_SIDE;
use crate::layout::{Placed, Shape};

/// Size bytes below this name the few smallest sizes, which are cheap and show most faults.
const FIRST_LARGE: usize = 256 - MAX_SIDE;
const SMALL_SIZES: usize = 4;

/// The side that the first byte names, and the other bytes.
pub fn decode_side(bytes: &[u8], smallest: usize) -> (usize, &[u8]) {
    let (&byte, rest) = bytes.split_first().unwrap_or((&0, &[]));
    let side = match usize::from(byte) {
        small @ ..FIRST_LARGE => smallest + small * SMALL_SIZES / FIRST_LARGE,
        large => smallest.max(large - FIRST_LARGE + 1),
    };
    (side, rest)
}

pub fn encode_side(side: usize) -> u8 {
    (FIRST_LARGE + side - 1) as u8
}

/// The bytes are fractions of the room, so a shape keeps its relative place when N changes.
pub fn decode_place<S: Shape>(shape: S, side: usize, [row, column]: [u8; 2]) -> Placed<S> {
    let [rows, columns] = room(shape, side);
    Placed::new(shape, (usize::from(row) * rows / 256, usize::from(column) * columns / 256))
}

pub fn encode_place<S: Shape>(placed: Placed<S>, side: usize) -> [u8; 2] {
    let [rows, columns] = room(placed.shape, side);
    [(placed.row * 256).div_ceil(rows) as u8, (placed.column * 256).div_ceil(columns) as u8]
}

/// How many rows and columns the shape's corner can take.
fn room<S: Shape>(shape: S, side: usize) -> [usize; 2] {
    let outline = shape.outline();
    [outline.height(), outline.width()].map(|length| side.saturating_sub(length) + 1)
}
