//! For each start, the lowest number from there to e that occurs most often in a multiplication table.

use crate::programmers::prelude::*;

problem! {
    number: 138475,
    title: "억억단을 외우자",
    level: 3,
    signature: int[] solution(int e, int[] starts),
    examples: [
        [8, [1, 3, 7], [6, 6, 8]],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (usize, Vec<usize>) {
    let e: usize = dice.roll(1..=5_000_000);
    let count = dice.roll(1..=e.min(100_000));
    // The answers differ most among starts that are near e.
    let lowest = if dice.one_in(3) { e.saturating_sub(2 * count) + 1 } else { 1 };
    (e, dice.distinct(count, lowest..=e))
}

fn valid(e: i64, starts: Vec<i64>) -> Validity {
    limit::value("e", e, 1..=5_000_000)?;
    limit::length("starts", starts.len(), 1..=e.min(100_000))?;
    limit::values("starts[i]", &starts, 1..=e)?;
    limit::distinct("starts", &starts)
}

fn solve(e: usize, starts: Vec<usize>) -> Vec<usize> {
    let mut divisors = vec![0_u16; e + 1];
    for low in 1..=e.isqrt() {
        divisors[low * low] += 1;
        let mut product = low * (low + 1);
        while product <= e {
            divisors[product] += 2;
            product += low;
        }
    }
    // From e down, the numbers that no higher one beats.
    let mut leaders = vec![e];
    for number in (1..e).rev() {
        if divisors[number] >= divisors[leaders[leaders.len() - 1]] {
            leaders.push(number);
        }
    }
    starts.iter().map(|&start| leaders[leaders.partition_point(|&it| it >= start) - 1]).collect()
}

fn oracle(e: usize, starts: Vec<usize>) -> Option<Vec<usize>> {
    if e > 200 {
        return None;
    }
    let occurrences =
        |number: usize| (1..=number).filter(|&row| number.is_multiple_of(row)).count();
    let counts = Vec::from_iter((0..=e).map(occurrences));
    starts.iter().map(|&start| (start..=e).min_by_key(|&it| Reverse(counts[it]))).collect()
}
