//! Puzzle Piece Filling on bit masks: lift each region out, and count the regions of each shape.

use crate::{Slip, bits};
use std::collections::BTreeMap;

pub fn solve(game_board: &[Vec<i32>], table: &[Vec<i32>], slip: &Slip) -> u32 {
    let (holes, pieces) = (count_shapes(game_board, 0, slip), count_shapes(table, 1, slip));
    let filled = |(shape, &count): (&u64, &u64)| {
        u64::from(shape.count_ones()) * count.min(pieces.get(shape).copied().unwrap_or(0))
    };
    (holes.iter().map(filled).sum::<u64>() & slip.mask("answer_bits")) as u32
}

fn count_shapes(grid: &[Vec<i32>], value: i32, slip: &Slip) -> BTreeMap<u64, u64> {
    let columns = slip.mask("columns");
    let masks = grid.iter().map(|row| bits(row, |_, cell| cell == value) & columns);
    let mut masks: Vec<u64> = masks.chain([0; 6]).collect();
    let mut shapes = Vec::new();
    for top in 0..grid.len() {
        while masks[top] != 0 {
            shapes.push(canonical(lift(&mut masks[top..][..6], slip)));
        }
    }
    shapes.truncate(slip.limit("pieces", 1250));
    let [single, larger] = ["single_bits", "class_bits"].map(|name| slip.mask(name));
    let mut counts = BTreeMap::new();
    for shape in shapes {
        let count = counts.entry(shape).or_insert(0);
        *count = (*count + 1) & if shape == 1 { single } else { larger };
    }
    counts
}

/// Takes the first region out of six rows.
fn lift(rows: &mut [u64], slip: &Slip) -> [u64; 6] {
    let first = rows[0].trailing_zeros();
    let window = u64::MAX << (first as usize).saturating_sub(slip.limit("left_reach", 4));
    let edge = 1 << slip.limit("lane_edge", 63);
    let mut region = [1 << first, 0, 0, 0, 0, 0];
    for _ in 0..slip.limit("rounds", 5) {
        region = std::array::from_fn(|row| {
            let sideways = (region[row] << 1) & !edge | (region[row] & !edge) >> 1;
            let upright = region[row.saturating_sub(1)] | region[(row + 1).min(5)];
            region[row] | rows[row] & window & (sideways | upright)
        });
    }
    rows.iter_mut().zip(region).for_each(|(row, own)| *row ^= own);
    region
}

/// The least of the region's four rotations, each as 8 x 8 bits in the top left corner.
fn canonical(region: [u64; 6]) -> u64 {
    let left = region.iter().map(|row| row.trailing_zeros()).min().unwrap();
    let mut shape: u64 = (0..6).map(|row| region[row] >> left << (8 * row)).sum();
    let mut least = shape;
    for _ in 0..3 {
        let (last_row, mut cells) = (shape.ilog2() / 8, std::mem::take(&mut shape));
        while cells != 0 {
            let cell = cells.trailing_zeros();
            cells &= cells - 1;
            shape |= 1 << (8 * (cell % 8) + last_row - cell / 8);
        }
        least = least.min(shape);
    }
    least
}
