//! How many unit squares of a rectangle its diagonal does not cut.

use crate::programmers::prelude::*;

problem! {
    number: 62048,
    title: "멀쩡한 사각형",
    level: 2,
    signature: long solution(int w, int h),
    examples: [
        [8, 12, 80],
    ],
}

const LONGEST: i64 = 100_000_000;

fn generate(dice: &mut Dice<'_>) -> (i64, i64) {
    // With a common factor, the diagonal goes through corners of squares.
    let factor = if dice.one_in(2) { dice.roll(1..=10_000) } else { 1 };
    (factor * dice.roll(1..=LONGEST / factor), factor * dice.roll(1..=LONGEST / factor))
}

fn valid(w: i64, h: i64) -> Validity {
    limit::value("w", w, 1..=LONGEST)?;
    limit::value("h", h, 1..=LONGEST)
}

fn solve(w: i64, h: i64) -> i64 {
    w * h - (w + h - algorithms::gcd(w, h))
}

/// Counts the squares that lie wholly on one side of the diagonal.
fn oracle(w: i64, h: i64) -> Option<i64> {
    if w * h > 40_000 {
        return None;
    }
    let mut whole = 0;
    for x in 0..w {
        for y in 0..h {
            if (y + 1) * w <= x * h || y * w >= (x + 1) * h {
                whole += 1;
            }
        }
    }
    Some(whole)
}
