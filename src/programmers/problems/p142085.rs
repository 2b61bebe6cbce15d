//! The most rounds that n soldiers can hold, when k rounds may be held for free.

use crate::programmers::prelude::*;

problem! {
    number: 142085,
    title: "디펜스 게임",
    level: 2,
    signature: int solution(int n, int k, int[] enemy),
    examples: [
        [7, 3, [4, 2, 4, 5, 3, 3, 1], 5],
        [2, 4, [3, 3, 3, 3], 4],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (i64, usize, Vec<i64>) {
    let strongest = dice.pick(&[1_000_000, 1000, 10]);
    let enemy = dice.numbers(1..=1_000_000, 1..=strongest);
    if dice.one_in(4) {
        return (dice.roll(1..=1_000_000_000), dice.roll(1..=500_000), enemy);
    }
    // Too few soldiers and free rounds to be sure of reaching the end.
    let n = dice.roll(1..=(enemy.iter().sum::<i64>() / 2).clamp(1, 1_000_000_000));
    (n, dice.roll(1..=enemy.len().div_ceil(2)), enemy)
}

fn valid(n: i64, k: i64, enemy: Vec<i64>) -> Validity {
    limit::value("n", n, 1..=1_000_000_000)?;
    limit::value("k", k, 1..=500_000)?;
    limit::length("enemy", enemy.len(), 1..=1_000_000)?;
    limit::values("enemy[i]", &enemy, 1..=1_000_000)
}

fn solve(mut n: i64, k: usize, enemy: Vec<i64>) -> usize {
    let mut free = BinaryHeap::new();
    for (round, &count) in enemy.iter().enumerate() {
        free.push(Reverse(count));
        if free.len() > k {
            n -= free.pop().map_or(0, |weakest| weakest.0);
        }
        if n < 0 {
            return round;
        }
    }
    enemy.len()
}

/// Plays each round both ways. A game is its soldiers and its free rounds that are left.
fn oracle(n: i64, k: i64, enemy: Vec<i64>) -> Option<usize> {
    if enemy.len() > 12 {
        return None;
    }
    let mut games = vec![(n, k)];
    let held = enemy.iter().take_while(|&count| {
        games = games.iter().flat_map(|&(n, k)| [(n - count, k), (n, k - 1)]).collect();
        games.retain(|&(n, k)| n >= 0 && k >= 0);
        !games.is_empty()
    });
    Some(held.count())
}
