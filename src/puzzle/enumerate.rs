//! Every case of a size.

use super::case::{Half, Puzzle, Side};
use crate::grid::Grid;
use crate::problem::{Refusal, check_enumerable};

/// Each valid game board with each valid table.
pub fn all(size: usize) -> Result<impl Iterator<Item = Puzzle>, Refusal> {
    check_enumerable::<Puzzle>(size, 4, "over 10^14 pairs of grids")?;
    let tables: Vec<Half> = halves(size, Side::Table).collect();
    let mut boards = halves(size, Side::Board);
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

fn halves(size: usize, side: Side) -> impl Iterator<Item = Half> {
    let blank = Grid::filled(size, 0);
    (0..1_u32 << (size * size)).filter_map(move |bits| {
        let is_region = |(row, column)| bits >> (row * size + column) & 1 == 1_u32;
        Half::new(blank.map(|cell| if is_region(cell) { side } else { side.other() }.value()), side)
            .ok()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_has_the_known_number_of_grids() {
        for side in Side::BOTH {
            assert_eq!([3, 4].map(|size| halves(size, side).count()), [469, 41_758]);
        }
    }
}
