//! Block Game in rounds, on bit masks: find the removable shapes, then clear those with open holes.

use crate::{Slip, bits};

/// A removable shape, as the masks of its three rows and of its holes in them, from the top.
struct Piece {
    bottom: usize,
    cells: [u64; 3],
    holes: [u64; 3],
}

/// The rows of the five removable shapes, with bit 0 on the left.
const SHAPES: [[u64; 3]; 5] = [[0, 1, 7], [0, 2, 7], [0, 4, 7], [1, 1, 3], [2, 2, 3]];
/// Empty rows above the board, so that every shape has three rows.
const ABOVE: usize = 2;

pub fn solve(board: &[Vec<i32>], slip: &Slip) -> u32 {
    let mut rows = vec![vec![0; board.len()]; ABOVE];
    rows.extend(board.iter().take(slip.limit("rows", 50)).cloned());
    let columns = slip.mask("columns");
    let mut taken: Vec<u64> = rows.iter().map(|row| bits(row, |_, id| id != 0) & columns).collect();
    let mut pieces = removable_shapes(&rows, &taken, slip);
    pieces.truncate(slip.limit("pieces", 200));

    let before = pieces.len();
    for _ in 0..slip.limit("rounds", 50) {
        let shade = |above: &mut u64, row: &u64| {
            *above |= row;
            Some(*above)
        };
        let shaded: Vec<u64> = taken.iter().scan(0, shade).collect();
        let is_open = |piece: &mut Piece| {
            (0..3).all(|row| shaded[piece.bottom - ABOVE + row] & piece.holes[row] == 0)
        };
        let mut has_cleared = false;
        for piece in pieces.extract_if(.., is_open) {
            (0..3).for_each(|row| taken[piece.bottom - ABOVE + row] &= !piece.cells[row]);
            has_cleared = true;
        }
        if !has_cleared {
            break;
        }
    }
    ((before - pieces.len()) as u64 & slip.mask("answer_bits")) as u32
}

fn removable_shapes(rows: &[Vec<i32>], taken: &[u64], slip: &Slip) -> Vec<Piece> {
    let (id_bits, lane_edge) = (slip.mask("id_bits") as i32, slip.limit("lane_edge", 64));
    let is_same = |id: i32, other: i32| other != 0 && (id ^ other) & id_bits == 0;
    let (mut pieces, mut is_seen) = (Vec::new(), vec![false; slip.limit("id_table", 201)]);
    let mut one_up = 0;
    for (bottom, row) in rows.iter().enumerate().skip(ABOVE) {
        let joined = taken[bottom] & bits(row, |column, id| is_same(id, rows[bottom - 1][column]));
        let two_up = joined & std::mem::replace(&mut one_up, joined);
        let goes_right = |column: usize, id| row.get(column + 1).is_some_and(|&it| is_same(id, it));
        let two_wide =
            taken[bottom] & taken[bottom] >> 1 & bits(row, goes_right) & !(1 << (lane_edge - 1));
        let three_wide = two_wide & two_wide >> 1;
        for shape in SHAPES {
            let (stem, floor) = (shape[1].trailing_zeros(), shape[2]);
            let mut starts =
                if floor == 7 { three_wide & one_up >> stem } else { two_wide & two_up >> stem };
            while starts != 0 {
                let column = starts.trailing_zeros();
                starts &= starts - 1;
                is_seen[row[column as usize] as usize] = true;
                let holes =
                    shape.map(|cells| if cells == 0 { 0 } else { (floor ^ cells) << column });
                pieces.push(Piece { bottom, cells: shape.map(|cells| cells << column), holes });
            }
        }
    }
    pieces
}
