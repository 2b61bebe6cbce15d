//! The fewest different sizes among k tangerines chosen from a harvest.

use crate::programmers::prelude::*;

problem! {
    number: 138476,
    title: "귤 고르기",
    level: 2,
    signature: int solution(int k, int[] tangerine),
    examples: [
        [6, [1, 3, 2, 5, 4, 5, 2, 3], 3],
        [4, [1, 3, 2, 5, 4, 5, 2, 3], 2],
        [2, [1, 1, 1, 1, 2, 2, 2, 3], 1],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (usize, Vec<i64>) {
    let count = dice.roll(1..=100_000);
    let different = dice.roll(1..=count);
    let mut sizes = dice.distinct(different, 1..=10_000_000);
    sizes.extend(dice.times(count - different, |dice| dice.pick(&sizes)));
    // The simplest box takes them all, since a small one seldom needs a second size.
    (count - dice.roll(0..=count - 1), dice.shuffled(&sizes))
}

fn valid(k: i64, tangerine: Vec<i64>) -> Validity {
    limit::length("tangerine", tangerine.len(), 1..=100_000)?;
    limit::value("k", k, 1..=tangerine.len() as i64)?;
    limit::values("tangerine[i]", &tangerine, 1..=10_000_000)
}

fn solve(mut k: i64, tangerine: Vec<i64>) -> usize {
    let mut counts = BinaryHeap::from_iter(algorithms::counts(tangerine).into_values());
    let mut sizes = 0;
    while k > 0 {
        k -= counts.pop().unwrap_or(k);
        sizes += 1;
    }
    sizes
}

fn oracle(k: usize, mut tangerine: Vec<i64>) -> Option<usize> {
    if tangerine.len() > 8 {
        return None;
    }
    tangerine.sort();
    let boxes = brute::subsets(&tangerine);
    boxes.iter().filter(|it| it.len() == k).map(|it| it.chunk_by(i64::eq).count()).min()
}
