//! Boards as a fuzzer's bytes: N, then a shape, a row, a column and an id for each piece.
//!
//! Decoding mends what it cannot use instead of refusing it, so no input of a fuzzer is wasted.

use super::case::{Board, MAX_ID, MAX_PIECES};
use super::shape::Tetromino;
use crate::games::format::bytes::{decode_place, decode_side, encode_place, encode_side};
use crate::games::geometry::layout::{Layout, Shape};
use crate::games::model::Case;

/// A piece that collides is left out, and one whose id is taken gets the next free one.
pub fn decode(bytes: &[u8]) -> Board {
    let (side, shapes) = decode_side(bytes, *Board::SIZES.start());
    let mut layout = Layout::new(side);
    let mut ids = Vec::new();
    let mut is_taken = [false; MAX_PIECES];
    for &[shape, row, column, id] in shapes {
        let shape = Tetromino::ALL[usize::from(shape) % Tetromino::ALL.len()];
        let mut slots = (id % MAX_ID..MAX_ID).chain(0..MAX_ID);
        if let Some(slot) = slots.find(|&slot| !is_taken[usize::from(slot)])
            && layout.add(decode_place(shape, side, [row, column]))
        {
            is_taken[usize::from(slot)] = true;
            ids.push(slot + 1);
        }
    }
    Board::numbered(&layout, &ids)
}

pub fn encode(board: &Board) -> Vec<u8> {
    let pieces = board.pieces().into_iter().flat_map(|piece| {
        let [row, column] = encode_place(piece, board.size());
        [piece.shape.index() as u8, row, column, board.id(piece) - 1]
    });
    encode_side(board.size(), *Board::SIZES.start()).into_iter().chain(pieces).collect()
}
