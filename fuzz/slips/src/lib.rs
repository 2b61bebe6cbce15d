//! Fast solvers whose widths and limits can be narrowed, as tuning might do by accident.
//!
//! `SLIP="block columns 32"` picks a problem and narrows one of its limits. A slip is a mask or a
//! bound and never a branch of its own, so coverage gives the fuzzer no hint that a real bug would not.

mod block;
mod puzzle;

use arbitrary::{Arbitrary, Unstructured};
use boardgen::{Board, Case, Puzzle, fuzz};
use std::sync::LazyLock;

/// The solvers' widths and limits. Each is wide enough unless it is the slip.
pub struct Slip {
    pub is_block: bool,
    name: String,
    value: usize,
}

pub static SLIP: LazyLock<Slip> = LazyLock::new(|| {
    let slip = std::env::var("SLIP").expect("SLIP is like `block columns 32`");
    let words: Vec<&str> = slip.split(' ').collect();
    Slip { is_block: words[0] == "block", name: words[1].into(), value: words[2].parse().unwrap() }
});

impl Slip {
    fn limit(&self, name: &str, enough: usize) -> usize {
        if self.name == name { self.value } else { enough }
    }

    /// The lowest bits, as many as this limit says.
    fn mask(&self, name: &str) -> u64 {
        (1 << self.limit(name, 63)) - 1
    }
}

pub fn solve_block(board: &Board) -> u32 {
    block::solve(&board.board(), &SLIP)
}

pub fn solve_puzzle(puzzle: &Puzzle) -> u32 {
    puzzle::solve(&puzzle.game_board(), &puzzle.table(), &SLIP)
}

/// Checks the case that a fuzzer's bytes stand for, and returns how far its N is above the smallest.
pub fn check_bytes(bytes: &[u8]) -> usize {
    fn check<C: Case + for<'a> Arbitrary<'a>>(bytes: &[u8], solver: fn(&C) -> u32) -> usize {
        let case = C::arbitrary_take_rest(Unstructured::new(bytes)).unwrap();
        fuzz::differential_with(&case, solver);
        case.size() - C::SIZES.start()
    }
    if SLIP.is_block { check(bytes, solve_block) } else { check(bytes, solve_puzzle) }
}

/// A bit for each cell of the row that passes the test.
fn bits(row: &[i32], test: impl Fn(usize, i32) -> bool) -> u64 {
    row.iter().enumerate().map(|(column, &cell)| u64::from(test(column, cell)) << column).sum()
}
