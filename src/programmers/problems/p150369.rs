//! The shortest drive for a truck that delivers boxes to a row of houses and collects empty ones.

use crate::programmers::prelude::*;

problem! {
    number: 150369,
    title: "택배 배달과 수거하기",
    level: 2,
    signature: long solution(int cap, int n, int[] deliveries, int[] pickups),
    examples: [
        [4, 5, [1, 0, 3, 1, 2], [0, 3, 0, 4, 0], 16],
        [2, 7, [1, 0, 2, 0, 1, 0, 2], [0, 2, 0, 1, 0, 2, 0], 30],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (i64, usize, Vec<i64>, Vec<i64>) {
    let (cap, n) = (dice.roll(1..=50), dice.roll(1..=100_000));
    let mut deliveries = dice.times(n, |dice| dice.roll(0..=50));
    let mut pickups = dice.times(n, |dice| dice.roll(0..=50));
    // The farthest houses may need no visit.
    for boxes in [&mut deliveries, &mut pickups] {
        if dice.one_in(4) {
            boxes[dice.roll(0..=n - 1)..].fill(0);
        }
    }
    (cap, n, deliveries, pickups)
}

fn valid(cap: i64, n: i64, deliveries: Vec<i64>, pickups: Vec<i64>) -> Validity {
    limit::value("cap", cap, 1..=50)?;
    limit::value("n", n, 1..=100_000)?;
    limit::same_length("deliveries", deliveries.len(), n as usize)?;
    limit::same_length("pickups", pickups.len(), n as usize)?;
    limit::values("deliveries[i]", &deliveries, 0..=50)?;
    limit::values("pickups[i]", &pickups, 0..=50)
}

/// Each stretch of road is driven both ways as often as the boxes beyond it demand. No drive can be shorter.
fn solve(cap: u64, n: usize, deliveries: Vec<u64>, pickups: Vec<u64>) -> u64 {
    let (mut full, mut empty, mut distance) = (0, 0, 0);
    for house in (0..n).rev() {
        full += deliveries[house];
        empty += pickups[house];
        distance += 2 * full.max(empty).div_ceil(cap);
    }
    distance
}

/// Drives each trip with the farthest boxes. Where that is as short as `solve` says, both are right.
fn oracle(cap: usize, n: usize, deliveries: Vec<usize>, pickups: Vec<usize>) -> Option<usize> {
    if n > 100 {
        return None;
    }
    // The house of each box.
    let mut piles = [deliveries, pickups]
        .map(|counts| Vec::from_iter((1..=n).flat_map(|house| vec![house; counts[house - 1]])));
    let mut distance = 0;
    while let Some(&farthest) = piles.iter().filter_map(|pile| pile.last()).max() {
        distance += 2 * farthest;
        piles.iter_mut().for_each(|pile| pile.truncate(pile.len().saturating_sub(cap)));
    }
    Some(distance)
}
