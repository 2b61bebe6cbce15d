//! For each target on a billiard table, the square of the shortest shot that hits a cushion first.

use crate::programmers::prelude::*;

problem! {
    number: 169198,
    title: "당구 연습",
    level: 2,
    signature: int[] solution(int m, int n, int startX, int startY, int[][] balls),
    examples: [
        [10, 10, 3, 7, [[7, 7], [2, 7], [7, 3]], [52, 37, 116]],
    ],
}

type Balls = Vec<[i64; 2]>;

fn generate(dice: &mut Dice<'_>) -> (i64, i64, i64, i64, Balls) {
    let (m, n) = (dice.roll(3..=1000), dice.roll(3..=1000));
    let (x, y) = (dice.roll(1..=m - 1), dice.roll(1..=n - 1));
    let balls = dice.list(2..=1000, |dice| {
        // A target in line with the start blocks the way to one cushion.
        let a = if dice.one_in(4) { x } else { dice.roll(1..=m - 1) };
        let b = if dice.one_in(4) { y } else { dice.roll(1..=n - 1) };
        if [a, b] == [x, y] { [a % (m - 1) + 1, b] } else { [a, b] }
    });
    (m, n, x, y, balls)
}

fn valid(m: i64, n: i64, x: i64, y: i64, balls: Balls) -> Validity {
    limit::value("m", m, 3..=1000)?;
    limit::value("n", n, 3..=1000)?;
    limit::value("startX", x, 1..=m - 1)?;
    limit::value("startY", y, 1..=n - 1)?;
    limit::length("balls", balls.len(), 2..=1000)?;
    limit::column("balls", &balls, 0, 1..=m - 1)?;
    limit::column("balls", &balls, 1, 1..=n - 1)?;
    limit::holds(
        !balls.contains(&[x, y]),
        "no ball may be at (startX, startY)",
        "목표 공의 위치는 (startX, startY)와 달라야 합니다",
    )
}

fn solve(m: i64, n: i64, x: i64, y: i64, balls: Balls) -> Vec<i64> {
    balls.iter().map(|&[a, b]| off_an_end(m, x, a, y - b).min(off_an_end(n, y, b, x - a))).collect()
}

/// The best shot off either cushion at the ends of one axis, for a target that lies so far aside.
fn off_an_end(length: i64, from: i64, to: i64, aside: i64) -> i64 {
    let (by_low_end, by_high_end) = (from + to, 2 * length - from - to);
    let along = match aside {
        0 if to < from => by_high_end,
        0 => by_low_end,
        _ => by_low_end.min(by_high_end),
    };
    along * along + aside * aside
}

/// Aims at every reflection of the target nearby, those behind corners and several cushions too.
fn oracle(m: i64, n: i64, x: i64, y: i64, balls: Balls) -> Option<Vec<i64>> {
    let reflections =
        |at: i64, size: i64| [at, -at, 2 * size - at, 2 * size + at, at - 2 * size, -at - 2 * size];
    let shortest = |&[a, b]: &[i64; 2]| {
        let mut squares = Vec::new();
        for dx in reflections(a, m).map(|it| it - x) {
            for dy in reflections(b, n).map(|it| it - y) {
                let is_in_line = dx * (b - y) == dy * (a - x);
                let hits_directly = is_in_line && dx * (a - x) + dy * (b - y) > 0;
                if !hits_directly {
                    squares.push(dx * dx + dy * dy);
                }
            }
        }
        squares.into_iter().min()
    };
    balls.iter().map(shortest).collect()
}
