//! How many friends can cross stepping stones that wear out, with jumps of at most k.

use crate::programmers::prelude::*;

problem! {
    number: 64062,
    title: "징검다리 건너기",
    level: 3,
    signature: int solution(int[] stones, int k),
    examples: [
        [[2, 4, 5, 3, 2, 1, 4, 2, 5, 1], 3, 3],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (Vec<i64>, usize) {
    let stones = dice.numbers(1..=200_000, 1..=200_000_000);
    let k = dice.roll(1..=stones.len());
    (stones, k)
}

fn valid(stones: Vec<i64>, k: i64) -> Validity {
    limit::length("stones", stones.len(), 1..=200_000)?;
    limit::values("stones[i]", &stones, 1..=200_000_000)?;
    limit::value("k", k, 1..=stones.len() as i64)
}

/// Nobody else crosses once k stones in a row are gone.
fn solve(stones: Vec<i64>, k: usize) -> i64 {
    let has_gap = |crossed: i64| stones.split(|&it| it > crossed).any(|gone| gone.len() >= k);
    algorithms::first_where(1..=200_000_000, &has_gap)
}

/// Sends the friends across. All take the same way until a stone wears out, so they go as a group.
fn oracle(mut stones: Vec<i64>, k: usize) -> Option<i64> {
    if stones.len() > 100 {
        return None;
    }
    let mut crossed = 0;
    loop {
        let mut way = vec![0];
        way.extend((1..=stones.len()).filter(|place| stones[place - 1] > 0));
        way.push(stones.len() + 1);
        if way.windows(2).any(|jump| jump[1] - jump[0] > k) {
            return Some(crossed);
        }
        let group = *stones.iter().filter(|&&it| it > 0).min()?;
        stones.iter_mut().for_each(|stone| *stone -= group);
        crossed += group;
    }
}
