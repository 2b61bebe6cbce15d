//! The area of the largest square of ones in a table of ones and zeros.

use crate::programmers::prelude::*;

problem! {
    number: 12905,
    title: "가장 큰 정사각형 찾기",
    level: 2,
    signature: int solution(int[][] board),
    examples: [
        [[[0, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1], [0, 0, 1, 0]], 9],
        [[[0, 0, 1, 1], [1, 1, 1, 1]], 4],
    ],
}

type Board = Vec<Vec<i64>>;

fn generate(dice: &mut Dice<'_>) -> Board {
    let (rows, columns) = (dice.roll(1..=1000), dice.roll(1..=1000));
    // Large squares need zeros to be rare.
    let ones_per_zero = dice.roll(1..=rows.min(columns) * 2);
    let cell = |dice: &mut Dice<'_>| i64::from(dice.roll(0..=ones_per_zero) > 0);
    dice.times(rows, |dice| dice.times(columns, cell))
}

fn valid(board: Board) -> Validity {
    limit::grid("board", &board, 1..=1000, 1..=1000)?;
    limit::values("board[i][j]", board.iter().flatten(), 0..=1)
}

/// Each cell becomes the side of the largest square that ends there.
fn solve(mut board: Board) -> i64 {
    for row in 1..board.len() {
        for column in 1..board[0].len() {
            let above = board[row - 1][column].min(board[row - 1][column - 1]);
            board[row][column] *= 1 + above.min(board[row][column - 1]);
        }
    }
    board.iter().flatten().max().map_or(0, |side| side * side)
}

fn oracle(board: Board) -> Option<usize> {
    let (rows, columns) = (board.len(), board[0].len());
    if rows * columns > 400 {
        return None;
    }
    let mut largest = 0;
    for (top, left) in brute::cells(rows, columns) {
        for side in 1..=(rows - top).min(columns - left) {
            if board[top..top + side].iter().all(|row| !row[left..left + side].contains(&0)) {
                largest = largest.max(side * side);
            }
        }
    }
    Some(largest)
}
