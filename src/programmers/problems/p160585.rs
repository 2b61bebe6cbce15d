//! Whether a game of tic-tac-toe that keeps the rules can reach a board.

use crate::programmers::prelude::*;

problem! {
    number: 160585,
    title: "혼자서 하는 틱택토",
    level: 2,
    signature: int solution(String[] board),
    examples: [
        [["O.X", ".O.", "..X"], 1],
        [["OOO", "...", "XXX"], 0],
        [["...", ".X.", "..."], 0],
        [["...", "...", "..."], 1],
    ],
}

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn generate(dice: &mut Dice<'_>) -> Vec<String> {
    let mut cells = ['.'; 9];
    if dice.one_in(3) {
        cells = cells.map(|_| dice.pick(&['.', 'O', 'X']));
    } else {
        // The players take turns, but do not stop at a win. Wins come late, so long games are likelier.
        let moves = dice.roll(0..=9).max(dice.roll(0..=9));
        for (turn, cell) in dice.permutation(9).into_iter().take(moves).enumerate() {
            cells[cell] = ['O', 'X'][turn % 2];
        }
    }
    cells.chunks(3).map(String::from_iter).collect()
}

fn valid(board: Vec<String>) -> Validity {
    limit::length("board", board.len(), 3..=3)?;
    limit::words("board[i]", &board, 3..=3, "OX.")
}

fn solve(board: Vec<String>) -> u8 {
    let cells = board.concat().into_bytes();
    let count = |mark| cells.iter().filter(|&&it| it == mark).count() as i64;
    let has_won = |mark| LINES.iter().any(|line| line.iter().all(|&at| cells[at] == mark));
    match count(b'O') - count(b'X') {
        0 => u8::from(!has_won(b'O')),
        1 => u8::from(!has_won(b'X')),
        _ => 0,
    }
}

fn oracle(board: Vec<String>) -> Option<u8> {
    Some(u8::from(can_reach([b'.'; 9], 0, board.concat().as_bytes())))
}

/// Plays on in every way that agrees with the goal.
fn can_reach(cells: [u8; 9], turn: usize, goal: &[u8]) -> bool {
    let is_line = |first: usize, step: usize| {
        cells[first] != b'.' && (1..3).all(|it| cells[first + it * step] == cells[first])
    };
    let is_over =
        (0..3).any(|it| is_line(3 * it, 1) || is_line(it, 3)) || is_line(0, 4) || is_line(2, 2);
    if is_over || cells == goal {
        return cells == goal;
    }
    let mark = b"OX"[turn % 2];
    (0..9).filter(|&at| cells[at] == b'.' && goal[at] == mark).any(|at| {
        let mut next = cells;
        next[at] = mark;
        can_reach(next, turn + 1, goal)
    })
}
