//! A game's stages, ordered by the share of the players who reached each and are still on it.

use crate::programmers::prelude::*;

problem! {
    number: 42889,
    title: "실패율",
    level: 1,
    signature: int[] solution(int N, int[] stages),
    examples: [
        [5, [2, 1, 2, 6, 2, 4, 3, 3], [3, 4, 2, 1, 5]],
        [4, [4, 4, 4, 4, 4], [4, 1, 2, 3]],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (i64, Vec<i64>) {
    let n = dice.roll(1..=500);
    // Sometimes nobody reaches the later stages.
    let farthest = if dice.one_in(3) { dice.roll(1..=n) } else { n + 1 };
    (n, dice.numbers(1..=200_000, 1..=farthest))
}

fn valid(n: i64, stages: Vec<i64>) -> Validity {
    limit::value("N", n, 1..=500)?;
    limit::length("stages", stages.len(), 1..=200_000)?;
    limit::values("stages[i]", &stages, 1..=n + 1)
}

fn solve(n: usize, stages: Vec<usize>) -> Vec<usize> {
    let mut stuck = vec![0_i64; n + 2];
    for stage in stages {
        stuck[stage] += 1;
    }
    let mut reached = stuck.clone();
    for stage in (1..=n).rev() {
        reached[stage] += reached[stage + 1];
    }
    let mut order = Vec::from_iter(1..=n);
    order.sort_by(|&a, &b| (stuck[b] * reached[a].max(1)).cmp(&(stuck[a] * reached[b].max(1))));
    order
}

fn oracle(n: usize, stages: Vec<usize>) -> Option<Vec<usize>> {
    if n * stages.len() > 10_000 {
        return None;
    }
    let mut rates = Vec::new();
    for stage in 1..=n {
        let stuck = stages.iter().filter(|&&it| it == stage).count();
        let reached = stages.iter().filter(|&&it| it >= stage).count();
        rates.push((if reached == 0 { 0.0 } else { stuck as f64 / reached as f64 }, stage));
    }
    rates.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    Some(rates.iter().map(|it| it.1).collect())
}
