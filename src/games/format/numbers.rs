//! Rows of numbers as text, quickly.
//!
//! Writing the cells costs more than generating them, so this is the one clever writer. Rows of single
//! digits are interleaved with commas 16 cells at a time, and other rows are copied from a table of
//! every pair of cells.

use crate::games::geometry::grid::{Grid, MAX_SIDE, PaddedRow, sixteen};
use std::sync::LazyLock;
use wide::u8x16;

/// The text of every two cells, such as `0,17,`, by the cells as a little-endian number.
///
/// The last byte is the length plus [`LENGTH_BIAS`]. For a text of all eight bytes that is its own
/// final comma; after a shorter one, the next text overwrites it. A table of single cells is quicker on some
/// processors, but takes up to twice as long on others.
static PAIRS: LazyLock<Box<[[u8; 8]; 1 << 16]>> = LazyLock::new(|| {
    let cells: Vec<String> = (0..=u8::MAX).map(|value| format!("{value},")).collect();
    let pair = |index: usize| {
        let (first, second) = (cells[index % 256].as_bytes(), cells[index / 256].as_bytes());
        let mut text = [(first.len() + second.len()) as u8 + LENGTH_BIAS; 8];
        text.iter_mut().zip(first.iter().chain(second)).for_each(|(byte, &own)| *byte = own);
        text
    };
    (0..1 << 16).map(pair).collect::<Vec<_>>().try_into().expect("there is a text for every index")
});
const LENGTH_BIAS: u8 = b',' - 8;

/// Room for a row at any offset below 256, so that writing it needs no checks.
type RowText = [u8; 256 + 8];
const LONGEST_ROW: usize = 4 * MAX_SIDE;
const _: () = assert!(LONGEST_ROW < 256);

/// Appends `[[1,0],[0,1]]`.
pub fn write_literal(out: &mut Vec<u8>, grid: &Grid) {
    out.extend_from_slice(b"[[");
    write_rows(out, grid, *b"],[");
    out.truncate(out.len() - 2);
    out.push(b']');
}

/// Appends each row with commas between its values, and `after` it.
pub fn write_rows<const K: usize>(out: &mut Vec<u8>, grid: &Grid, after: [u8; K]) {
    let (side, mut end) = (grid.side(), out.len());
    out.resize(end + side * (4 * side + K) + size_of::<RowText>(), 0);
    for row in grid.padded_rows() {
        let text = out[end..].first_chunk_mut().expect("there is room for every row");
        end += write_row(text, row, side) - 1;
        out[end..][..K].copy_from_slice(&after);
        end += K;
    }
    out.truncate(end);
}

/// Writes a comma after each value, and returns the length.
#[inline]
fn write_row(text: &mut RowText, row: &PaddedRow, side: usize) -> usize {
    let quarters = [sixteen(row, 0), sixteen(row, 16), sixteen(row, 32), sixteen(row, 48)];
    let largest = quarters[0].max(quarters[1]).max(quarters[2]).max(quarters[3]);
    if largest.min(u8x16::splat(9)) == largest {
        // All are single digits, so they and the commas interleave.
        for (cells, text) in quarters.into_iter().zip(text.as_chunks_mut::<32>().0) {
            let (digits, commas) = (cells | u8x16::splat(b'0'), u8x16::splat(b','));
            text[..16].copy_from_slice(u8x16::interleave_low(digits, commas).as_array());
            text[16..].copy_from_slice(u8x16::interleave_high(digits, commas).as_array());
        }
        return 2 * side;
    }
    let (pairs, mut end) = (&**PAIRS, 0);
    for ten in &row.as_chunks::<10>().0[..side.div_ceil(10)] {
        for &cells in ten.as_chunks().0 {
            let pair = u64::from_le_bytes(pairs[usize::from(u16::from_le_bytes(cells))]);
            text[end % 256..][..8].copy_from_slice(&pair.to_le_bytes());
            end += (pair >> 56) as usize - usize::from(LENGTH_BIAS);
        }
    }
    // Ten cells at a time unroll well. Those past the row are zeros, and are cut off.
    end - 2 * (side.next_multiple_of(10) - side)
}
