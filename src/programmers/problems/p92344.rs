//! How many buildings of a grid still stand after attacks and repairs on rectangles of it.

use crate::programmers::prelude::*;

problem! {
    number: 92344,
    title: "파괴되지 않은 건물",
    level: 3,
    signature: int solution(int[][] board, int[][] skill),
    examples: [
        [
            [[5, 5, 5, 5, 5], [5, 5, 5, 5, 5], [5, 5, 5, 5, 5], [5, 5, 5, 5, 5]],
            [[1, 0, 0, 3, 4, 4], [1, 2, 0, 2, 3, 2], [2, 1, 0, 3, 1, 2], [1, 0, 1, 3, 3, 1]],
            10
        ],
        [[[1, 2, 3], [4, 5, 6], [7, 8, 9]], [[1, 1, 1, 2, 2, 4], [1, 0, 0, 1, 1, 2], [2, 2, 0, 2, 0, 100]], 6],
    ],
}

type Board = Vec<Vec<i64>>;
type Skills = Vec<[usize; 6]>;

fn generate(dice: &mut Dice<'_>) -> (Board, Skills) {
    let (rows, columns) = (dice.roll(1..=1000), dice.roll(1..=1000));
    let board = dice.times(rows, |dice| dice.times(columns, |dice| dice.roll(1..=1000)));
    let skill = dice.list(1..=250_000, |dice| {
        let [r1, r2] = dice.interval(0..=rows - 1);
        let [c1, c2] = dice.interval(0..=columns - 1);
        [dice.roll(1..=2), r1, c1, r2, c2, dice.roll(1..=500)]
    });
    (board, skill)
}

fn valid(board: Board, skill: Vec<[i64; 6]>) -> Validity {
    limit::grid("board", &board, 1..=1000, 1..=1000)?;
    limit::values("board[i][j]", board.iter().flatten(), 1..=1000)?;
    limit::length("skill", skill.len(), 1..=250_000)?;
    limit::column("skill", &skill, 0, 1..=2)?;
    for (at, size) in [(1, board.len()), (2, board[0].len()), (3, board.len()), (4, board[0].len())]
    {
        limit::column("skill", &skill, at, 0..=size as i64 - 1)?;
    }
    limit::column("skill", &skill, 5, 1..=500)?;
    limit::holds(
        skill.iter().all(|[_, r1, c1, r2, c2, _]| r1 <= r2 && c1 <= c2),
        "each skill must have r1 <= r2 and c1 <= c2",
        "skill의 각 행은 r1 <= r2, c1 <= c2를 만족해야 합니다",
    )
}

/// Marks the corners of each rectangle, and sums the marks above and to the left of each cell.
fn solve(board: Board, skill: Skills) -> usize {
    let mut marks = vec![vec![0; board[0].len() + 1]; board.len() + 1];
    for [kind, r1, c1, r2, c2, degree] in skill {
        let change = if kind == 1 { -(degree as i64) } else { degree as i64 };
        marks[r1][c1] += change;
        marks[r1][c2 + 1] -= change;
        marks[r2 + 1][c1] -= change;
        marks[r2 + 1][c2 + 1] += change;
    }
    let (mut changes, mut standing) = (vec![0; board[0].len()], 0);
    for (row, marks) in board.iter().zip(marks) {
        let mut sum = 0;
        for (column, durability) in row.iter().enumerate() {
            sum += marks[column];
            changes[column] += sum;
            standing += usize::from(durability + changes[column] > 0);
        }
    }
    standing
}

fn oracle(mut board: Board, skill: Skills) -> Option<usize> {
    if board.len() * board[0].len() * skill.len() > 20_000 {
        return None;
    }
    for [kind, r1, c1, r2, c2, degree] in skill {
        for building in board[r1..=r2].iter_mut().flat_map(|row| &mut row[c1..=c2]) {
            if kind == 1 { *building -= degree as i64 } else { *building += degree as i64 }
        }
    }
    Some(board.iter().flatten().filter(|&&it| it >= 1).count())
}
