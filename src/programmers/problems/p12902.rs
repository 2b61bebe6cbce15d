//! How many ways dominoes can tile a floor of 3 by n.

use crate::programmers::prelude::*;

problem! {
    number: 12902,
    title: "3 x n 타일링",
    level: 2,
    signature: int solution(int n),
    examples: [
        [4, 11],
    ],
}

const MODULUS: i64 = 1_000_000_007;

fn generate(dice: &mut Dice<'_>) -> i64 {
    // An odd width has no tiling, so most are even.
    2 * dice.roll(1..=2500) - i64::from(dice.one_in(5))
}

fn valid(n: i64) -> Validity {
    limit::value("n", n, 1..=5000)
}

fn solve(n: i64) -> i64 {
    if n % 2 == 1 {
        return 0;
    }
    let (mut before, mut ways) = (1, 1);
    for _ in 0..n / 2 {
        (before, ways) = (ways, (4 * ways - before + MODULUS) % MODULUS);
    }
    ways
}

/// Covers the cells column by column, and counts the ways to each pattern of covered cells among the next three.
fn oracle(n: usize) -> Option<i64> {
    if n > 2000 {
        return None;
    }
    let mut ways = [1, 0, 0, 0, 0, 0, 0, 0];
    for cell in 0..3 * n {
        let mut next = [0; 8];
        for (covered, count) in ways.into_iter().enumerate() {
            if covered & 1 == 1 {
                next[covered >> 1] += count;
                continue;
            }
            // A tile lies across into the next column, or stands on the cell below.
            next[covered >> 1 | 4] += count;
            if cell % 3 < 2 && covered & 2 == 0 {
                next[covered >> 1 | 1] += count;
            }
        }
        ways = next.map(|it| it % MODULUS);
    }
    Some(ways[0])
}
