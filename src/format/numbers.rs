//! Rows of numbers as text, quickly.
//!
//! Writing the cells costs as much as placing the pieces, so this is the one clever writer. Rows of
//! single digits are interleaved with commas 16 cells at a time, and other rows are copied from a table.

use crate::geometry::grid::{Grid, MAX_SIDE, PaddedRow, sixteen};
use std::array::from_fn;
use std::sync::LazyLock;
use wide::u8x16;

/// Each value and its comma, padded to four bytes. The next text overwrites the padding.
///
/// A table of pairs would halve the copies, but it is slower, since it does not stay in the cache.
static TEXTS: LazyLock<[[u8; 4]; 256]> = LazyLock::new(|| {
    from_fn(|value| *format!("{value},  ").as_bytes().first_chunk().expect("it is padded"))
});
static LENGTHS: LazyLock<[usize; 256]> =
    LazyLock::new(|| from_fn(|value| format!("{value},").len()));

/// Room for a row at any offset below 256, so that writing it needs no checks.
type RowText = [u8; 256 + 4];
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
    let (texts, lengths) = (&*TEXTS, &*LENGTHS);
    let mut end = 0;
    for ten in &row.as_chunks::<10>().0[..side.div_ceil(10)] {
        for &cell in ten {
            text[end % 256..][..4].copy_from_slice(&texts[usize::from(cell)]);
            end += lengths[usize::from(cell)];
        }
    }
    // Ten cells at a time unroll well. Those past the row are zeros, and are cut off.
    end - 2 * (side.next_multiple_of(10) - side)
}
