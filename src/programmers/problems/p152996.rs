//! How many pairs of people can balance a seesaw whose seats are 2, 3 and 4 metres from its middle.

use crate::programmers::prelude::*;

problem! {
    number: 152996,
    title: "시소 짝꿍",
    level: 2,
    signature: long solution(int[] weights),
    examples: [
        [[100, 180, 360, 100, 270], 4],
    ],
}

fn generate(dice: &mut Dice<'_>) -> Vec<i64> {
    let mut weights = Vec::new();
    for _ in 0..dice.roll(2..=100_000) {
        let weight = if !weights.is_empty() && dice.one_in(2) {
            // Someone's partner, or a near miss where the division leaves a rest.
            dice.pick(&weights) * dice.roll(2..=4) / dice.roll(2..=4)
        } else {
            dice.roll(100..=1000_i64)
        };
        weights.push(weight.clamp(100, 1000));
    }
    weights
}

fn valid(weights: Vec<i64>) -> Validity {
    limit::length("weights", weights.len(), 2..=100_000)?;
    limit::values("weights[i]", &weights, 100..=1000)
}

fn solve(weights: Vec<usize>) -> i64 {
    let (mut earlier, mut pairs) = ([0; 2001], 0);
    for weight in weights {
        for [own, other] in [[1, 1], [1, 2], [2, 1], [2, 3], [3, 2], [3, 4], [4, 3]] {
            if (weight * own).is_multiple_of(other) {
                pairs += earlier[weight * own / other];
            }
        }
        earlier[weight] += 1;
    }
    pairs
}

fn oracle(weights: Vec<i64>) -> Option<usize> {
    if weights.len() > 100 {
        return None;
    }
    let balance = |a: i64, b: i64| (2..=4).any(|left| (2..=4).any(|right| a * left == b * right));
    let partners = |at: usize| weights[..at].iter().filter(|&&it| balance(it, weights[at])).count();
    Some((0..weights.len()).map(partners).sum())
}
