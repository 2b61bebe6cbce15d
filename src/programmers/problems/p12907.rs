//! How many ways there are to pay an amount with any number of each kind of coin.

use crate::programmers::prelude::*;

problem! {
    number: 12907,
    title: "거스름돈",
    level: 3,
    signature: int solution(int n, int[] money),
    examples: [
        [5, [1, 2, 5], 4],
    ],
}

// The statement gives the coins no order and no limit. Here none is above the highest n.
fn generate(dice: &mut Dice<'_>) -> (usize, Vec<usize>) {
    let n: usize = dice.roll(1..=100_000);
    // Large coins seldom make the amount at all.
    let highest = dice.pick(&[n, 2 * n.isqrt(), n.min(100), 100_000]);
    let count = dice.roll(1..=highest.min(100));
    (n, dice.distinct(count, 1..=highest))
}

fn valid(n: i64, money: Vec<i64>) -> Validity {
    limit::value("n", n, 1..=100_000)?;
    limit::length("money", money.len(), 1..=100)?;
    limit::holds(
        money.iter().all(|&it| it > 0),
        "money[i] must be positive",
        "money[i]는 자연수여야 합니다",
    )?;
    limit::distinct("money", &money)
}

fn solve(n: usize, money: Vec<usize>) -> i64 {
    let mut ways = vec![0; n + 1];
    ways[0] = 1;
    for coin in money {
        for amount in coin..=n {
            ways[amount] = (ways[amount] + ways[amount - coin]) % 1_000_000_007;
        }
    }
    ways[n]
}

// Within this reach, the count is far below the modulus.
fn oracle(n: usize, money: Vec<usize>) -> Option<usize> {
    (n <= 25 || (n <= 100 && money.len() <= 3)).then(|| payments(n, &money))
}

/// Tries every number of the first coin.
fn payments(amount: usize, money: &[usize]) -> usize {
    match money {
        _ if amount == 0 => 1,
        [] => 0,
        [coin, rest @ ..] => (0..=amount / coin).map(|it| payments(amount - it * coin, rest)).sum(),
    }
}
