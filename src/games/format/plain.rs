//! The `args` and `text` formats: the grids and little else.
//!
//! `args` is for the judge's boxes that add a test case, and `text` is for a program that reads
//! standard input.

use super::numbers::{write_literal, write_rows};
use crate::games::geometry::grid::Grid;

/// Appends each argument's literal and then the answer, one a line.
pub fn write_args(out: &mut Vec<u8>, grids: &[Grid], answer: u32) {
    for grid in grids {
        write_literal(out, grid);
        out.push(b'\n');
    }
    out.extend_from_slice(format!("{answer}\n").as_bytes());
}

/// Appends N, and then the rows of each grid with spaces between the numbers.
pub fn write_text(out: &mut Vec<u8>, grids: &[Grid]) {
    let start = out.len();
    out.extend_from_slice(format!("{}\n", grids[0].side()).as_bytes());
    grids.iter().for_each(|grid| write_rows(out, grid, *b"\n"));
    out[start..].iter_mut().for_each(|byte| *byte = if *byte == b',' { b' ' } else { *byte });
}

/// The `text` format as a string.
pub fn text(grids: &[Grid]) -> String {
    as_string(|out| write_text(out, grids))
}

/// Each argument's literal.
pub fn literals(grids: &[Grid]) -> Vec<String> {
    grids.iter().map(|grid| as_string(|out| write_literal(out, grid))).collect()
}

fn as_string(write: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut out = Vec::new();
    write(&mut out);
    String::from_utf8(out).expect("digits and brackets are text")
}
