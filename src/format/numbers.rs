//! Rows of numbers as text, quickly: this is most of every record.

use crate::grid::{Grid, MAX_SIDE, PaddedRow, sixteen};
use wide::u8x16;

/// For each value, its digits and a comma as little-endian bytes, and how many bits those take.
static DIGITS: [(u32, u32); 256] = {
    let (mut table, mut value) = ([(0, 0); 256], 0);
    while value < 256 {
        let [hundreds, tens, ones] = [value / 100, value / 10 % 10, value % 10];
        let [hundreds, tens, ones] = [b'0' + hundreds as u8, b'0' + tens as u8, b'0' + ones as u8];
        let (text, length) = match value {
            0..10 => ([ones, b',', 0, 0], 2),
            10..100 => ([tens, ones, b',', 0], 3),
            _ => ([hundreds, tens, ones, b','], 4),
        };
        table[value] = (u32::from_le_bytes(text), 8 * length);
        value += 1;
    }
    table
};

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
        // Single digits, as in every puzzle: they and the commas interleave.
        for (cells, text) in quarters.into_iter().zip(text.as_chunks_mut::<32>().0) {
            let (digits, commas) = (cells | u8x16::splat(b'0'), u8x16::splat(b','));
            text[..16].copy_from_slice(u8x16::interleave_low(digits, commas).as_array());
            text[16..].copy_from_slice(u8x16::interleave_high(digits, commas).as_array());
        }
        return 2 * side;
    }
    // Stores bound this loop, so two cells share one. An odd row's extra `0,` is cut off.
    let mut end = 0;
    for &[first, second] in row.as_chunks().0.iter().take(side.div_ceil(2)) {
        let [(first, bits), (second, more_bits)] =
            [DIGITS[usize::from(first)], DIGITS[usize::from(second)]];
        let both = u64::from(first) | u64::from(second) << bits;
        text[end % 256..][..8].copy_from_slice(&both.to_le_bytes());
        end += (bits + more_bits) as usize / 8;
    }
    end - 2 * (side % 2)
}
