//! The rows of a triangle that is numbered in an anticlockwise spiral from its top.

use crate::programmers::prelude::*;

problem! {
    number: 68645,
    title: "삼각 달팽이",
    level: 2,
    signature: int[] solution(int n),
    examples: [
        [4, [1, 2, 9, 3, 10, 8, 4, 5, 6, 7]],
        [5, [1, 2, 12, 3, 13, 11, 4, 14, 15, 10, 5, 6, 7, 8, 9]],
        [6, [1, 2, 15, 3, 16, 14, 4, 17, 21, 13, 5, 18, 19, 20, 12, 6, 7, 8, 9, 10, 11]],
    ],
}

fn generate(dice: &mut Dice<'_>) -> i64 {
    dice.roll(1..=1000)
}

fn valid(n: i64) -> Validity {
    limit::value("n", n, 1..=1000)
}

/// Works out each cell from the ring that it is on, and its place along that ring.
fn solve(n: usize) -> Vec<usize> {
    let cells = |side: usize| side * (side + 1) / 2;
    let mut numbers = Vec::new();
    for row in 0..n {
        for column in 0..=row {
            let ring = column.min(n - 1 - row).min(row - column);
            let (side, down, across) = (n - 3 * ring, row - 2 * ring, column - ring);
            let is_way_back = across > 0 && down < side - 1;
            let along = if is_way_back { 3 * (side - 1) - down } else { down + across };
            numbers.push(cells(n) - cells(side) + along + 1);
        }
    }
    numbers
}

/// Walks the spiral, and turns where the next cell is missing or filled.
fn oracle(n: usize) -> Option<Vec<usize>> {
    if n > 100 {
        return None;
    }
    let mut rows = Vec::from_iter((1..=n).map(|length| vec![0; length]));
    let (mut row, mut column, mut way) = (0, 0, 0);
    for number in 1..=(1..=n).sum() {
        rows[row][column] = number;
        let next =
            [(row + 1, column), (row, column + 1), (row.wrapping_sub(1), column.wrapping_sub(1))];
        if rows.get(next[way].0).and_then(|cells| cells.get(next[way].1)) != Some(&0) {
            way = (way + 1) % 3;
        }
        (row, column) = next[way];
    }
    Some(rows.concat())
}
