//! Every case of a size.
//!
//! The two grids are independent, so the cases are all pairs of valid grids. At these sizes a grid is
//! the bits of one number.

use super::case::{Puzzle, Side, ValidGrid};
use crate::games::geometry::grid::Grid;
use crate::games::model::{Refusal, check_enumerable};

const LARGEST_LISTED: usize = 4;
/// The next size has over ten to this power of cases.
const NEXT_EXPONENT: u32 = 14;

/// Each valid game board with each valid table.
pub fn all(size: usize) -> Result<impl Iterator<Item = Puzzle>, Refusal> {
    check_enumerable::<Puzzle>(size, LARGEST_LISTED, NEXT_EXPONENT)?;
    let [boards, tables] = Side::BOTH.map(|side| valid_grids(size, side).collect());
    Ok(Pairs { boards, tables, position: 0 })
}

/// Unlike a `flat_map`, this can be entered anywhere at once.
struct Pairs {
    boards: Vec<ValidGrid>,
    tables: Vec<ValidGrid>,
    position: usize,
}

impl Iterator for Pairs {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        self.nth(0)
    }

    fn count(self) -> usize {
        (self.boards.len() * self.tables.len()).saturating_sub(self.position)
    }

    fn nth(&mut self, skipped: usize) -> Option<Puzzle> {
        let (position, tables) = (self.position.saturating_add(skipped), self.tables.len());
        self.position = position.saturating_add(1);
        let game_board = self.boards.get(position / tables)?;
        Some(Puzzle::join(game_board.clone(), self.tables[position % tables].clone()))
    }
}

fn valid_grids(size: usize, side: Side) -> impl Iterator<Item = ValidGrid> {
    let blank = Grid::filled(size, 0);
    (0..1_u32 << (size * size)).filter_map(move |bits| {
        let is_region = |(row, column)| bits >> (row * size + column) & 1 == 1_u32;
        let grid = blank.map(|cell| if is_region(cell) { side } else { side.other() }.value());
        ValidGrid::new(grid, side).ok()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::model::Case;

    #[test]
    fn each_side_has_the_known_number_of_grids() {
        for side in Side::BOTH {
            assert_eq!([3, 4].map(|size| valid_grids(size, side).count()), [469, 41_758]);
        }
    }

    /// `SHARD=3/16` takes every 16th game board from the third on, each with every table.
    #[test]
    #[ignore = "takes an hour: SHARD=1/16 cargo test --release --lib -- --ignored puzzle_of_4"]
    fn solver_and_oracle_agree_on_every_puzzle_of_4() {
        let shard = std::env::var("SHARD").unwrap_or("1/1".into());
        let (number, shards) = shard.split_once('/').expect("SHARD is like 3/16");
        let [number, shards] = [number, shards].map(|text| text.parse::<usize>().unwrap());
        assert!((1..=shards).contains(&number));
        let tables: Vec<ValidGrid> = valid_grids(4, Side::Table).collect();
        let mut agreeing = 0_u64;
        for board in valid_grids(4, Side::Board).skip(number - 1).step_by(shards) {
            for table in &tables {
                let puzzle = Puzzle::join(board.clone(), table.clone());
                assert_eq!(puzzle.solve(), puzzle.oracle(), "{puzzle:?}");
                agreeing += 1;
            }
        }
        assert_eq!(agreeing, 41_758 * (number - 1..41_758).step_by(shards).len() as u64);
    }
}
