//! The fast solver: one sweep from the top, a row at a time, on bit masks.
//!
//! A removable shape stands on a full bottom row, and each of its columns runs down to that row.
//! So whatever covers one of its holes ends higher in that column than it does, and if that
//! obstacle is removable too, its own bottom row is higher. Deciding each piece at its bottom row
//! therefore decides all its obstacles first, and no piece needs a second look.

use super::case::Board;
use crate::games::geometry::grid::{all_columns, equal_columns};

pub fn solve(board: &Board) -> u32 {
    let rows = board.grid().padded_rows();
    let mut removed = 0;
    // The columns in which nothing above this row stays for good.
    let mut lit = all_columns(rows.len());
    // The columns in which a piece goes on one row up from here, and two rows up.
    let (mut one_up, mut two_up) = (0, 0);
    for (index, row) in rows.iter().enumerate() {
        let taken = !equal_columns(row, &[0; 64]);
        let one_down = rows.get(index + 1).map_or(0, |below| taken & equal_columns(row, below));
        // Each mask from here on marks the left end of a bottom row.
        let two_wide = taken & equal_columns(row, &row[1..]);
        let three_wide = two_wide & two_wide >> 1;
        let flat = three_wide
            & (one_up & lit >> 1 & lit >> 2       // #../###
                | lit & one_up >> 1 & lit >> 2    // .#./###
                | lit & lit >> 1 & one_up >> 2); //  ..#/###
        let upright = two_wide
            & (two_up & lit >> 1                  // #./#./##
                | lit & two_up >> 1); //             .#/.#/##
        removed += (flat | upright).count_ones();

        let cleared = flat | flat << 1 | flat << 2 | upright | upright << 1;
        lit &= !taken | one_down | cleared;
        (one_up, two_up) = (one_down, one_down & one_up);
    }
    removed
}
