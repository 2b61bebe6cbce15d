//! The cheapest track between opposite corners of a board, where a step costs 100 and a turn 500 more.

use crate::programmers::prelude::*;

problem! {
    number: 67259,
    title: "경주로 건설",
    level: 3,
    signature: int solution(int[][] board),
    examples: [
        [[[0, 0, 0], [0, 0, 0], [0, 0, 0]], 900],
        [
            [
                [0, 0, 0, 0, 0, 0, 0, 1], [0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 1, 0, 0], [0, 0, 0, 0, 1, 0, 0, 0],
                [0, 0, 0, 1, 0, 0, 0, 1], [0, 0, 1, 0, 0, 0, 1, 0], [0, 1, 0, 0, 0, 1, 0, 0], [1, 0, 0, 0, 0, 0, 0, 0]
            ],
            3800
        ],
        [[[0, 0, 1, 0], [0, 0, 0, 0], [0, 1, 0, 1], [1, 0, 0, 0]], 2100],
        [
            [
                [0, 0, 0, 0, 0, 0], [0, 1, 1, 1, 1, 0], [0, 0, 1, 0, 0, 0],
                [1, 0, 0, 1, 0, 1], [0, 1, 0, 0, 0, 1], [0, 0, 0, 0, 0, 0]
            ],
            3200
        ],
    ],
}

type Board = Vec<Vec<i64>>;

fn generate(dice: &mut Dice<'_>) -> Board {
    let n = dice.roll(3..=25);
    // Scattered walls leave many tracks of nearly the same cost.
    let open = if dice.one_in(3) {
        dice.maze(n, n)
    } else {
        let rarity = dice.roll(3..=6);
        dice.times(n, |dice| dice.times(n, |dice| !dice.one_in(rarity)))
    };
    let walls = |row: &Vec<bool>| row.iter().map(|&is_open| i64::from(!is_open)).collect();
    let mut board: Board = open.iter().map(walls).collect();
    (board[0][0], board[n - 1][n - 1]) = (0, 0);
    if solve(board.clone()).is_none() {
        let (mut row, mut column) = (0, 0);
        for step in dice.permutation(2 * (n - 1)) {
            if step < n - 1 {
                row += 1
            } else {
                column += 1
            }
            board[row][column] = 0;
        }
    }
    board
}

fn valid(board: Board) -> Validity {
    let n = board.len();
    limit::grid("board", &board, 3..=25, n as i64..=n as i64)?;
    limit::values("board[i][j]", board.iter().flatten(), 0..=1)?;
    limit::holds(
        board[0][0] == 0 && solve(board).is_some(),
        "the first cell and the last must be 0, and be joined by cells that are 0",
        "출발점과 도착점은 0이어야 하고, 0인 칸으로 서로 이어져 있어야 합니다",
    )
}

/// Each cell is two nodes, one for driving across and one for driving up or down. `None` if there is no track.
fn solve(board: Board) -> Option<usize> {
    let (n, cells) = (board.len(), board.concat());
    let (last, mut roads) = (n * n - 1, Vec::new());
    for cell in (0..=last).filter(|&it| cells[it] == 0) {
        roads.push([2 * cell, 2 * cell + 1, if cell == 0 || cell == last { 0 } else { 500 }]);
        if (cell + 1) % n != 0 && cells[cell + 1] == 0 {
            roads.push([2 * cell, 2 * (cell + 1), 100]);
        }
        if cells.get(cell + n) == Some(&0) {
            roads.push([2 * cell + 1, 2 * (cell + n) + 1, 100]);
        }
    }
    algorithms::dijkstra(2 * n * n, &roads, 0)[2 * last]
}

/// A track is some straight runs, with a corner before each but the first.
fn oracle(board: Board) -> Option<usize> {
    let n = board.len();
    if n > 8 {
        return None;
    }
    let mut runs = Vec::new();
    for (row, column) in brute::cells(n, n) {
        let across = (column..n).take_while(|&it| board[row][it] == 0).map(|it| row * n + it);
        let down = (row..n).take_while(|&it| board[it][column] == 0).map(|it| it * n + column);
        for (length, end) in across.enumerate().chain(down.enumerate()) {
            let (start, cost) = (row * n + column, 500 + 100 * length);
            runs.extend([[start, end, cost], [end, start, cost]]);
        }
    }
    Some(brute::distances(n * n, &runs, 0)[n * n - 1]? - 500)
}
