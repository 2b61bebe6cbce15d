//! How many points with whole coordinates lie on or between two circles around the origin.

use crate::programmers::prelude::*;

problem! {
    number: 181187,
    title: "두 원 사이의 정수 쌍",
    level: 2,
    signature: long solution(int r1, int r2),
    examples: [
        [2, 3, 20],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (i64, i64) {
    let r2 = dice.roll(2..=1_000_000);
    (dice.roll(1..=r2 - 1), r2)
}

fn valid(r1: i64, r2: i64) -> Validity {
    limit::value("r2", r2, 2..=1_000_000)?;
    limit::value("r1", r1, 1..=r2 - 1)
}

fn solve(r1: i64, r2: i64) -> i64 {
    4 * (in_a_quarter(r2 * r2) - in_a_quarter(r1 * r1 - 1))
}

/// The points with x > 0 and y >= 0 whose squared distance from the origin is at most this.
fn in_a_quarter(squared: i64) -> i64 {
    (1..=squared.isqrt()).map(|x| (squared - x * x).isqrt() + 1).sum()
}

fn oracle(r1: i64, r2: i64) -> Option<usize> {
    if r2 > 120 {
        return None;
    }
    let ring = r1 * r1..=r2 * r2;
    Some((-r2..=r2).map(|x| (-r2..=r2).filter(|y| ring.contains(&(x * x + y * y))).count()).sum())
}
