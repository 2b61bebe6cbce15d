//! The largest sum of a stretch of a sequence whose terms are added and subtracted in turn.

use crate::programmers::prelude::*;

problem! {
    number: 161988,
    title: "연속 펄스 부분 수열의 합",
    level: 3,
    signature: long solution(int[] sequence),
    examples: [
        [[2, 3, -6, 1, 3, -1, 2, 4], 10],
    ],
}

fn generate(dice: &mut Dice<'_>) -> Vec<i64> {
    let mut sequence = dice.numbers(1..=500_000, -100_000..=100_000);
    // Signs that take turns make sums beyond an int.
    if dice.one_in(4) {
        for (at, term) in sequence.iter_mut().enumerate() {
            *term = if at % 2 == 0 { term.abs() } else { -term.abs() };
        }
    }
    sequence
}

fn valid(sequence: Vec<i64>) -> Validity {
    limit::length("sequence", sequence.len(), 1..=500_000)?;
    limit::values("sequence[i]", &sequence, -100_000..=100_000)
}

/// Either pulse may be used, so the best stretch lies between the lowest running sum and the highest.
fn solve(sequence: Vec<i64>) -> i64 {
    let (mut sum, mut lowest, mut highest) = (0, 0, 0);
    for (at, term) in sequence.into_iter().enumerate() {
        sum += if at % 2 == 0 { term } else { -term };
        (lowest, highest) = (sum.min(lowest), sum.max(highest));
    }
    highest - lowest
}

fn oracle(sequence: Vec<i64>) -> Option<i64> {
    if sequence.len() > 30 {
        return None;
    }
    let mut sums = Vec::new();
    for stretch in (1..=sequence.len()).flat_map(|length| sequence.windows(length)) {
        for pulse in [[1, -1], [-1, 1]] {
            sums.push(stretch.iter().zip(pulse.iter().cycle()).map(|(a, b)| a * b).sum());
        }
    }
    sums.into_iter().max()
}
