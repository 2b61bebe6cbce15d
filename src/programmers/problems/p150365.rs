//! The alphabetically first way of exactly k steps from one cell of a grid to another.

use crate::programmers::prelude::*;

problem! {
    number: 150365,
    title: "미로 탈출 명령어",
    level: 3,
    signature: String solution(int n, int m, int x, int y, int r, int c, int k),
    examples: [
        [3, 4, 2, 3, 3, 1, 5, "dllrl"],
        [2, 2, 1, 1, 2, 2, 2, "dr"],
        [3, 3, 1, 2, 3, 3, 4, "impossible"],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (i64, i64, i64, i64, i64, i64, i64) {
    let (n, m): (i64, i64) = (dice.roll(2..=50), dice.roll(2..=50));
    let (x, y) = (dice.roll(1..=n), dice.roll(1..=m));
    let (r, mut c) = (dice.roll(1..=n), dice.roll(1..=m));
    if (x, y) == (r, c) {
        c = c % m + 1;
    }
    let distance = (x - r).abs() + (y - c).abs();
    let k = match dice.roll(0..=3) {
        0 => dice.roll(1..=2500),
        1 => (distance + dice.roll(-2..=2)).max(1),
        _ => distance + 2 * dice.roll(0..=(2500 - distance) / 2),
    };
    (n, m, x, y, r, c, k)
}

fn valid(n: i64, m: i64, x: i64, y: i64, r: i64, c: i64, k: i64) -> Validity {
    limit::value("n", n, 2..=50)?;
    limit::value("m", m, 2..=50)?;
    limit::value("x", x, 1..=n)?;
    limit::value("y", y, 1..=m)?;
    limit::value("r", r, 1..=n)?;
    limit::value("c", c, 1..=m)?;
    limit::value("k", k, 1..=2500)?;
    limit::holds(
        (x, y) != (r, c),
        "(x, y) must differ from (r, c)",
        "(x, y)와 (r, c)는 서로 달라야 합니다",
    )
}

/// Takes the first step after which the exit is still near enough.
fn solve(n: i64, m: i64, mut x: i64, mut y: i64, r: i64, c: i64, k: i64) -> String {
    let distance = |row: i64, column: i64| (row - r).abs() + (column - c).abs();
    if distance(x, y) > k || (k - distance(x, y)) % 2 == 1 {
        return "impossible".into();
    }
    let mut way = String::new();
    for remaining in (0..k).rev() {
        for (letter, row, column) in
            [('d', x + 1, y), ('l', x, y - 1), ('r', x, y + 1), ('u', x - 1, y)]
        {
            let is_inside = (1..=n).contains(&row) && (1..=m).contains(&column);
            if is_inside && distance(row, column) <= remaining {
                way.push(letter);
                (x, y) = (row, column);
                break;
            }
        }
    }
    way
}

/// Keeps the first way to every cell, one step at a time.
fn oracle(n: i64, m: i64, x: i64, y: i64, r: i64, c: i64, k: i64) -> Option<String> {
    if k > 10 {
        return None;
    }
    let mut ways = vec![((x, y), String::new())];
    for _ in 0..k {
        let mut longer = Vec::new();
        for ((row, column), way) in ways {
            for (letter, down, right) in [("l", 0, -1), ("r", 0, 1), ("u", -1, 0), ("d", 1, 0)] {
                longer.push(((row + down, column + right), [&way, letter].concat()));
            }
        }
        longer.retain(|&((row, column), _)| row >= 1 && row <= n && column >= 1 && column <= m);
        longer.sort();
        longer.dedup_by_key(|(cell, _)| *cell);
        ways = longer;
    }
    Some(ways.into_iter().find(|(cell, _)| *cell == (r, c)).map_or("impossible".into(), |it| it.1))
}
