//! How a fuzzer's bytes name sizes and places, for every problem.
//!
//! An input is two bytes for N and then four bytes for each shape. Any bytes are a case, and changing
//! one byte changes one shape, which is what a fuzzer's mutations need. Users keep such inputs, so
//! this encoding never changes.

use crate::games::geometry::grid::MAX_SIDE;
use crate::games::geometry::layout::{Placed, Shape};

/// The few smallest sizes are cheap and show most faults, so only a first byte from here on lets
/// the second one name any size.
const ANY_SIZE: u8 = 252;
const SMALL_SIZES: usize = 4;

/// The side that the first two bytes name, and four bytes for each shape.
pub fn decode_side(bytes: &[u8], smallest: usize) -> (usize, &[[u8; 4]]) {
    let (&[range, size], rest) = bytes.split_first_chunk().unwrap_or((&[0; 2], &[]));
    let sizes = if range < ANY_SIZE { SMALL_SIZES } else { MAX_SIDE + 1 - smallest };
    let side = smallest + usize::from(size) * sizes / 256;
    // No case has more shapes, and the rest would only cost time.
    let shapes = rest.as_chunks().0;
    (side, &shapes[..shapes.len().min(side * side + 1)])
}

pub fn encode_side(side: usize, smallest: usize) -> [u8; 2] {
    let (range, sizes) = if side < smallest + SMALL_SIZES {
        (0, SMALL_SIZES)
    } else {
        (u8::MAX, MAX_SIDE + 1 - smallest)
    };
    [range, ((side - smallest) * 256).div_ceil(sizes) as u8]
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
