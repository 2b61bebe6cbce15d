//! The fewest steps from x to y, where a step adds n, doubles or triples.

use crate::programmers::prelude::*;

problem! {
    number: 154538,
    title: "숫자 변환하기",
    level: 2,
    signature: int solution(int x, int y, int n),
    examples: [
        [10, 40, 5, 2],
        [10, 40, 30, 1],
        [2, 5, 4, -1],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (i64, i64, i64) {
    let y = dice.roll(2..=1_000_000);
    let most = if dice.one_in(2) { y - 1 } else { i64::isqrt(y) };
    let n = dice.roll(1..=most);
    if dice.one_in(3) {
        return (dice.roll(1..=y), y, n);
    }
    // Most numbers cannot be turned into y, so some steps are undone from it.
    let mut x = y;
    for factor in dice.numbers(1..=40, 1..=3) {
        if factor > 1 && x % factor == 0 {
            x /= factor;
        } else if x > n {
            x -= n;
        }
    }
    (x, y, n)
}

fn valid(x: i64, y: i64, n: i64) -> Validity {
    limit::value("y", y, 2..=1_000_000)?;
    limit::value("x", x, 1..=y)?;
    limit::value("n", n, 1..=y - 1)
}

fn solve(x: usize, y: usize, n: usize) -> i64 {
    let mut fewest = vec![i64::MAX; y + 1];
    fewest[x] = 0;
    for number in x..y {
        for next in [number + n, 2 * number, 3 * number] {
            if next <= y {
                fewest[next] = fewest[next].min(fewest[number].saturating_add(1));
            }
        }
    }
    if fewest[y] == i64::MAX { -1 } else { fewest[y] }
}

/// Lists the numbers that exactly one step makes, then exactly two, and so on.
fn oracle(x: i64, y: i64, n: i64) -> Option<i64> {
    if y > 500 {
        return None;
    }
    let (mut made, mut steps) = (vec![x], 0);
    while !made.contains(&y) {
        made = made.iter().flat_map(|it| [it + n, it * 2, it * 3]).filter(|&it| it <= y).collect();
        made.sort();
        made.dedup();
        if made.is_empty() {
            return Some(-1);
        }
        steps += 1;
    }
    Some(steps)
}
