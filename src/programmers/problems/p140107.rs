//! How many points of a grid with spacing k lie in a quarter circle of radius d.

use crate::programmers::prelude::*;

problem! {
    number: 140107,
    title: "점 찍기",
    level: 2,
    signature: long solution(int k, int d),
    examples: [
        [2, 4, 6],
        [1, 5, 26],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (i64, i64) {
    let d = dice.roll(1..=1_000_000_i64);
    // Only a k far below d gives many points.
    let widest = dice.pick(&[d.isqrt(), d, 1_000_000]);
    (dice.roll(1..=widest), d)
}

fn valid(k: i64, d: i64) -> Validity {
    limit::value("k", k, 1..=1_000_000)?;
    limit::value("d", d, 1..=1_000_000)
}

fn solve(k: i64, d: i64) -> i64 {
    (0..=d / k).map(|a| (d * d - a * k * a * k).isqrt() / k + 1).sum()
}

fn oracle(k: i64, d: i64) -> Option<usize> {
    if d > 200 * k {
        return None;
    }
    let places = Vec::from_iter((0..=d).step_by(k as usize));
    Some(places.iter().map(|x| places.iter().filter(|&y| x * x + y * y <= d * d).count()).sum())
}
