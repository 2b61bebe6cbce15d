//! Every case of a size.
//!
//! The two grids are independent, so the cases are all pairs of valid grids. At these sizes a grid is
//! the bits of one number.

use super::case::{Puzzle, Side, ValidGrid};
use crate::geometry::grid::Grid;
use crate::model::{Refusal, check_enumerable};

/// Each valid game board with each valid table.
pub fn all(size: usize) -> Result<impl Iterator<Item = Puzzle>, Refusal> {
    check_enumerable::<Puzzle>(size, 4, 14)?;
    let tables: Vec<ValidGrid> = valid_grids(size, Side::Table).collect();
    let mut boards = valid_grids(size, Side::Board);
    let (mut board, mut next) = (boards.next(), 0);
    Ok(std::iter::from_fn(move || {
        if next == tables.len() {
            (board, next) = (boards.next(), 0);
        }
        let game_board = board.clone()?;
        next += 1;
        Some(Puzzle::join(game_board, tables[next - 1].clone()))
    }))
}

fn valid_grids(size: usize, side: Side) -> impl Iterator<Item = ValidGrid> {
    let blank = Grid::filled(size, 0);
    (0..1_u32 << (size * size)).filter_map(move |bits| {
        let is_region = |(row, column)| bits >> (row * size + column) & 1 == 1_u32;
        ValidGrid::new(
            blank.map(|cell| if is_region(cell) { side } else { side.other() }.value()),
            side,
        )
        .ok()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_has_the_known_number_of_grids() {
        for side in Side::BOTH {
            assert_eq!([3, 4].map(|size| valid_grids(size, side).count()), [469, 41_758]);
        }
    }
}
