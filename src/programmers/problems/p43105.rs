//! The greatest sum on a way from the top of a triangle of numbers to its bottom.

use crate::programmers::prelude::*;

problem! {
    number: 43105,
    title: "정수 삼각형",
    level: 3,
    signature: int solution(int[][] triangle),
    examples: [
        [[[7], [3, 8], [8, 1, 0], [2, 7, 4, 4], [4, 5, 2, 6, 5]], 30],
    ],
    traps: {
        greedy: [
            "always steps to the larger of the two numbers below",
            "항상 바로 아래의 두 수 중 큰 쪽으로만 내려갑니다",
        ],
        skips_a_single_row: [
            "updates its answer only from the second row on, so it returns 0 for a triangle of one row",
            "둘째 줄부터만 답을 갱신해서 높이가 1인 삼각형에서 0을 반환합니다",
        ],
    },
}

type Triangle = Vec<Vec<i64>>;

fn generate(dice: &mut Dice<'_>) -> Triangle {
    let height = dice.roll(1..=500);
    (1..=height).map(|width| dice.times(width, |dice| dice.roll(0..=9999))).collect()
}

fn valid(triangle: Triangle) -> Validity {
    limit::length("triangle", triangle.len(), 1..=500)?;
    limit::holds(
        triangle.iter().zip(1..).all(|(row, width)| row.len() == width),
        "triangle[i] must have i + 1 numbers",
        "triangle[i]의 길이는 i + 1이어야 합니다",
    )?;
    limit::values("triangle[i][j]", triangle.iter().flatten(), 0..=9999)
}

fn solve(triangle: Triangle) -> i64 {
    let mut best = vec![0; triangle.len() + 1];
    for row in triangle.iter().rev() {
        for (at, number) in row.iter().enumerate() {
            best[at] = number + best[at].max(best[at + 1]);
        }
    }
    best[0]
}

fn oracle(triangle: Triangle) -> Option<i64> {
    if triangle.len() > 8 {
        return None;
    }
    let sum = |steps: &Vec<usize>| {
        let (mut at, mut sum) = (0, triangle[0][0]);
        for (row, step) in triangle[1..].iter().zip(steps) {
            at += step;
            sum += row[at];
        }
        sum
    };
    brute::sequences(&[0, 1], triangle.len() - 1).iter().map(sum).max()
}

fn greedy(triangle: Triangle) -> i64 {
    let (mut at, mut sum) = (0, triangle[0][0]);
    for row in &triangle[1..] {
        at += usize::from(row[at + 1] > row[at]);
        sum += row[at];
    }
    sum
}

fn skips_a_single_row(triangle: Triangle) -> i64 {
    if triangle.len() == 1 { 0 } else { solve(triangle) }
}
