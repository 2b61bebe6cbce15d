//! The most money that can be taken from a ring of houses without robbing two neighbours.

use crate::programmers::prelude::*;

problem! {
    number: 42897,
    title: "도둑질",
    level: 4,
    signature: int solution(int[] money),
    examples: [
        [[1, 2, 3, 1], 4],
    ],
    traps: {
        ignores_the_ring: [
            "forgets that the first house and the last are neighbours",
            "첫 번째 집과 마지막 집이 이웃이라는 점을 빠뜨립니다",
        ],
        every_other_house: [
            "only tries robbing every other house, and never skips two in a row",
            "한 집씩 건너뛰며 터는 경우만 따지고, 두 집을 연달아 건너뛰는 경우는 빠뜨립니다",
        ],
        robs_first_or_last: [
            "always robs either the first house or the last",
            "첫 번째 집과 마지막 집 중 하나는 반드시 턴다고 가정합니다",
        ],
    },
}

fn generate(dice: &mut Dice<'_>) -> Vec<i64> {
    dice.numbers(3..=1_000_000, 0..=1000)
}

fn valid(money: Vec<i64>) -> Validity {
    limit::length("money", money.len(), 3..=1_000_000)?;
    limit::values("money[i]", &money, 0..=1000)
}

fn solve(money: Vec<i64>) -> i64 {
    best_in_row(&money[1..]).max(best_in_row(&money[..money.len() - 1]))
}

fn best_in_row(money: &[i64]) -> i64 {
    let (mut before, mut best) = (0, 0);
    for house in money {
        (before, best) = (best, best.max(before + house));
    }
    best
}

fn oracle(money: Vec<i64>) -> Option<i64> {
    let count = money.len();
    if count > 9 {
        return None;
    }
    let mut choices = brute::subsets(&Vec::from_iter(0..count));
    choices.retain(|robbed| robbed.iter().all(|house| !robbed.contains(&((house + 1) % count))));
    choices.iter().map(|robbed| robbed.iter().map(|&house| money[house]).sum()).max()
}

fn ignores_the_ring(money: Vec<i64>) -> i64 {
    best_in_row(&money)
}

fn every_other_house(money: Vec<i64>) -> i64 {
    let from = |first: usize| money[first..].iter().step_by(2).take(money.len() / 2).sum::<i64>();
    from(0).max(from(1)).max(from(2))
}

fn robs_first_or_last(money: Vec<i64>) -> i64 {
    let last = money.len() - 1;
    let with_first = money[0] + best_in_row(&money[2..last]);
    with_first.max(money[last] + best_in_row(&money[1..last - 1]))
}
