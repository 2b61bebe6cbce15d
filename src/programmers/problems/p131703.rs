//! The fewest flips of whole rows and columns that turn one grid of coins into another.

use crate::programmers::prelude::*;

problem! {
    number: 131703,
    title: "2차원 동전 뒤집기",
    level: 3,
    signature: int solution(int[][] beginning, int[][] target),
    examples: [
        [
            [[0, 1, 0, 0, 0], [1, 0, 1, 0, 1], [0, 1, 1, 1, 0], [1, 0, 1, 1, 0], [0, 1, 0, 1, 0]],
            [[0, 0, 0, 1, 1], [0, 0, 0, 0, 1], [0, 0, 1, 0, 1], [0, 0, 0, 1, 0], [0, 0, 0, 0, 1]],
            5
        ],
        [[[0, 0, 0], [0, 0, 0], [0, 0, 0]], [[1, 0, 1], [0, 0, 0], [0, 0, 0]], -1],
    ],
}

type Coins = Vec<Vec<i64>>;

fn generate(dice: &mut Dice<'_>) -> (Coins, Coins) {
    let row_flips = dice.numbers(1..=10, 0..=1);
    let column_flips = dice.numbers(1..=10, 0..=1);
    let (rows, columns) = (row_flips.len(), column_flips.len());
    let beginning = dice.times(rows, |dice| dice.times(columns, |dice| dice.roll(0..=1)));
    let mut target: Coins = beginning.clone();
    for (row, row_flip) in target.iter_mut().zip(row_flips) {
        row.iter_mut().zip(&column_flips).for_each(|(coin, flip)| *coin ^= row_flip ^ flip);
    }
    // A few coins that turn alone mostly put the target out of reach.
    if dice.one_in(3) {
        for _ in 0..dice.roll(1..=rows * columns) {
            target[dice.roll(0..=rows - 1)][dice.roll(0..=columns - 1)] ^= 1;
        }
    }
    (beginning, target)
}

fn valid(beginning: Coins, target: Coins) -> Validity {
    limit::grid("beginning", &beginning, 1..=10, 1..=10)?;
    let (rows, columns) = (beginning.len() as i64, beginning[0].len() as i64);
    limit::grid("target", &target, rows..=rows, columns..=columns)?;
    limit::values("beginning[i][j]", beginning.iter().flatten(), 0..=1)?;
    limit::values("target[i][j]", target.iter().flatten(), 0..=1)
}

/// With the first row left alone, every other flip is forced. The only other way flips just the other lines.
fn solve(beginning: Coins, target: Coins) -> i64 {
    let (rows, columns) = (target.len(), target[0].len());
    let differs = |row: usize, column: usize| beginning[row][column] ^ target[row][column];
    let mut flips: i64 = (0..columns).map(|column| differs(0, column)).sum();
    for row in 1..rows {
        let flip = differs(row, 0) ^ differs(0, 0);
        if (0..columns).any(|column| differs(row, column) != flip ^ differs(0, column)) {
            return -1;
        }
        flips += flip;
    }
    flips.min((rows + columns) as i64 - flips)
}

/// Tries every set of lines. The rows are numbered first, and then the columns.
fn oracle(beginning: Coins, target: Coins) -> Option<i64> {
    let (rows, columns) = (target.len(), target[0].len());
    if rows + columns > 10 {
        return None;
    }
    let cells = brute::cells(rows, columns);
    let works = |lines: &u32| {
        cells.iter().all(|&(row, column)| {
            let turns = (lines >> row & 1) + (lines >> (rows + column) & 1);
            (beginning[row][column] + i64::from(turns)) % 2 == target[row][column]
        })
    };
    let fewest = (0..1 << (rows + columns)).filter(works).map(u32::count_ones).min();
    Some(fewest.map_or(-1, i64::from))
}
