//! In how many ways n queens can stand on an n x n board without attacking each other.

use crate::programmers::prelude::*;

problem! {
    number: 12952,
    title: "N-Queen",
    level: 2,
    signature: int solution(int n),
    examples: [
        [4, 2],
    ],
}

fn generate(dice: &mut Dice<'_>) -> i64 {
    dice.roll(1..=12)
}

fn valid(n: i64) -> Validity {
    limit::value("n", n, 1..=12)
}

fn solve(n: usize) -> usize {
    ways((1 << n) - 1, 0, 0)
}

/// The bits are the columns with no queen, and those of the next row that each kind of diagonal attacks.
fn ways(free: usize, left: usize, right: usize) -> usize {
    let mut count = usize::from(free == 0);
    let mut safe = free & !(left | right);
    while safe != 0 {
        let queen = 1 << safe.trailing_zeros();
        safe ^= queen;
        count += ways(free ^ queen, (left | queen) << 1, (right | queen) >> 1);
    }
    count
}

fn oracle(n: usize) -> Option<usize> {
    if n > 7 {
        return None;
    }
    let mut boards = brute::orders(&Vec::from_iter(0..n));
    for (a, b) in brute::cells(n, n) {
        boards.retain(|columns| a == b || columns[a].abs_diff(columns[b]) != a.abs_diff(b));
    }
    Some(boards.len())
}
