//! Rows of numbers as text, quickly: this is most of every record.

use crate::grid::{Grid, MAX_SIDE};

/// For each value, its digits and a comma, and the length of that.
static DIGITS: [([u8; 4], u8); 256] = {
    let (mut table, mut value) = ([([0; 4], 0); 256], 0);
    while value < 256 {
        let [hundreds, tens, ones] = [value / 100, value / 10 % 10, value % 10];
        let [hundreds, tens, ones] = [b'0' + hundreds as u8, b'0' + tens as u8, b'0' + ones as u8];
        table[value] = match value {
            0..10 => ([ones, b',', 0, 0], 2),
            10..100 => ([tens, ones, b',', 0], 3),
            _ => ([hundreds, tens, ones, b','], 4),
        };
        value += 1;
    }
    table
};

/// Appends `[[1,0],[0,1]]`.
pub fn write_literal(out: &mut Vec<u8>, grid: &Grid) {
    out.push(b'[');
    for row in grid.rows() {
        out.push(b'[');
        write_row(out, row);
        out.extend_from_slice(b"],");
    }
    out.pop();
    out.push(b']');
}

/// Appends the values with commas between them.
pub fn write_row(out: &mut Vec<u8>, row: &[u8]) {
    const { assert!(4 * MAX_SIDE <= u8::MAX as usize) };
    // A byte as the offset cannot run off the buffer, so the loop needs no checks.
    let (mut text, mut end) = ([0; 256 + 4], 0_u8);
    for &value in row {
        let (digits, length) = DIGITS[usize::from(value)];
        text[usize::from(end)..][..4].copy_from_slice(&digits);
        end = end.wrapping_add(length);
    }
    out.extend_from_slice(&text[..usize::from(end) - 1]);
}
