//! The XOR, over some rows of a sorted table, of the sum of each row's values modulo its position.

use crate::programmers::prelude::*;

problem! {
    number: 147354,
    title: "테이블 해시 함수",
    level: 2,
    signature: int solution(int[][] data, int col, int row_begin, int row_end),
    examples: [
        [[[2, 2, 6], [1, 5, 10], [4, 2, 9], [3, 8, 3]], 2, 2, 3, 4],
    ],
}

type Table = Vec<Vec<i64>>;

fn generate(dice: &mut Dice<'_>) -> (Table, usize, usize, usize) {
    let (rows, columns) = (dice.roll(1..=2500), dice.roll(1..=500));
    let col = dice.roll(1..=columns);
    let mut data: Table = Vec::new();
    for key in dice.distinct(rows, 1..=1_000_000) {
        let mut row = vec![key];
        row.extend(dice.times(columns - 1, |dice| dice.roll(1..=1_000_000)));
        // A tie, which the keys must break.
        if col > 1 && !data.is_empty() && dice.one_in(3) {
            row[col - 1] = data[dice.roll(0..=data.len() - 1)][col - 1];
        }
        data.push(row);
    }
    let [row_begin, row_end] = dice.interval(1..=rows);
    (data, col, row_begin, row_end)
}

fn valid(data: Table, col: i64, row_begin: i64, row_end: i64) -> Validity {
    limit::grid("data", &data, 1..=2500, 1..=500)?;
    limit::values("data[i][j]", data.iter().flatten(), 1..=1_000_000)?;
    limit::distinct("data[i][0]", data.iter().map(|row| row[0]))?;
    limit::value("col", col, 1..=data[0].len() as i64)?;
    limit::value("row_begin", row_begin, 1..=data.len() as i64)?;
    limit::value("row_end", row_end, row_begin..=data.len() as i64)
}

fn solve(mut data: Table, col: usize, row_begin: usize, row_end: usize) -> i64 {
    data.sort_by_key(|row| (row[col - 1], Reverse(row[0])));
    let sum = |i: usize| data[i - 1].iter().map(|value| value % i as i64).sum::<i64>();
    (row_begin..=row_end).fold(0, |hash, i| hash ^ sum(i))
}

/// Finds each row's position by counting the rows that come before it.
fn oracle(data: Table, col: usize, row_begin: usize, row_end: usize) -> Option<i64> {
    if data.len() > 100 {
        return None;
    }
    let mut hash = 0;
    for row in &data {
        let lower = data.iter().filter(|it| it[col - 1] < row[col - 1]).count();
        let tied = data.iter().filter(|it| it[col - 1] == row[col - 1] && it[0] > row[0]).count();
        let position = 1 + lower + tied;
        if row_begin <= position && position <= row_end {
            hash ^= row.iter().fold(0, |sum, value| sum + value % position as i64);
        }
    }
    Some(hash)
}
