//! The best score from one cell of each row, never in the same column twice running.

use crate::programmers::prelude::*;

problem! {
    number: 12913,
    title: "땅따먹기",
    level: 2,
    signature: int solution(int[][] land),
    examples: [
        [[[1, 2, 3, 5], [5, 6, 7, 8], [4, 3, 2, 1]], 16],
    ],
}

fn generate(dice: &mut Dice<'_>) -> Vec<Vec<i64>> {
    dice.list(1..=100_000, |dice| dice.times(4, |dice| dice.roll(1..=100)))
}

fn valid(land: Vec<[i64; 4]>) -> Validity {
    limit::length("land", land.len(), 1..=100_000)?;
    limit::values("land[i][j]", land.iter().flatten(), 1..=100)
}

fn solve(land: Vec<[i64; 4]>) -> i64 {
    let mut best = [0; 4];
    for row in land {
        let before =
            |column| (0..4).filter(|&it| it != column).map(|it| best[it]).fold(0, i64::max);
        best = [0, 1, 2, 3].map(|column| row[column] + before(column));
    }
    best.into_iter().fold(0, i64::max)
}

fn oracle(land: Vec<[i64; 4]>) -> Option<i64> {
    if land.len() > 4 {
        return None;
    }
    let mut ways = brute::sequences(&[0, 1, 2, 3], land.len());
    ways.retain(|way| way.windows(2).all(|step| step[0] != step[1]));
    ways.iter().map(|way| land.iter().zip(way).map(|(row, &column)| row[column]).sum()).max()
}
