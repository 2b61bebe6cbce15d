//! Cases as a fuzzer's bytes: N, then a class, a side and a turn, a row and a column for each region.
//!
//! Decoding mends what it cannot use instead of refusing it, so no input of a fuzzer is wasted.

use super::case::{Puzzle, Side};
use super::draft::Draft;
use super::shape::{CLASSES, Class, Polyomino, Region};
use crate::games::format::bytes::{decode_place, decode_side, encode_place, encode_side};
use crate::games::model::Case;

/// Class bytes from here on name the few smallest classes again, so that small regions are common.
const FIRST_SMALL: usize = 2 * CLASSES;
const SMALL_CLASSES: usize = 11;

/// A region that collides is left out, and a side without any gets a single cell.
pub fn decode(bytes: &[u8]) -> Puzzle {
    let (size, shapes) = decode_side(bytes, *Puzzle::SIZES.start());
    let mut draft = Draft::new(size);
    for &[class, side_and_turn, row, column] in shapes {
        let (class, side_and_turn) = (usize::from(class), usize::from(side_and_turn));
        let classes = if class < FIRST_SMALL { CLASSES } else { SMALL_CLASSES };
        let shapes = Class::with_index(class % classes).shapes();
        let shape = shapes[side_and_turn / 2 % shapes.len()];
        draft[Side::BOTH[side_and_turn % 2]].add(decode_place(shape, size, [row, column]));
    }
    for side in Side::BOTH {
        if draft[side].count() == 0 {
            draft[side].add(Region::new(Polyomino::CELL, (0, 0)));
        }
    }
    draft.finish().expect("each side has a region")
}

pub fn encode(puzzle: &Puzzle) -> Vec<u8> {
    let mut bytes = encode_side(puzzle.size(), *Puzzle::SIZES.start()).to_vec();
    for side in Side::BOTH {
        for region in puzzle.regions(side) {
            let class = region.shape.class();
            let turn = class.shapes()[0].turns_to(region.shape);
            bytes.extend([class.index() as u8, 2 * turn as u8 + side.value()]);
            bytes.extend(encode_place(region, puzzle.size()));
        }
    }
    bytes
}
