//! In how many ways dominoes can cover a 2 x n floor, modulo 1,000,000,007.

use crate::programmers::prelude::*;

problem! {
    number: 12900,
    title: "2 x n 타일링",
    level: 2,
    signature: int solution(int n),
    examples: [
        [4, 5],
    ],
}

fn generate(dice: &mut Dice<'_>) -> i64 {
    dice.roll(1..=60_000)
}

fn valid(n: i64) -> Validity {
    limit::value("n", n, 1..=60_000)
}

fn solve(n: usize) -> i64 {
    let (mut shorter, mut ways) = (1, 1);
    for _ in 1..n {
        (shorter, ways) = (ways, (shorter + ways) % 1_000_000_007);
    }
    ways
}

/// A floor is a row of upright tiles and of lying pairs, so this chooses which of its pieces are the pairs.
fn oracle(n: u64) -> Option<u64> {
    if n > 80 {
        return None;
    }
    let choose = |all: u64, some: u64| (0..some).fold(1, |ways, at| ways * (all - at) / (at + 1));
    Some((0..=n / 2).map(|pairs| choose(n - pairs, pairs)).sum::<u64>() % 1_000_000_007)
}
