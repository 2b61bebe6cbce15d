//! How many blocks vanish, when equal ones in 2 x 2 squares do and those above them fall.

use crate::programmers::prelude::*;

problem! {
    number: 17679,
    title: "[1차] 프렌즈4블록",
    level: 2,
    signature: int solution(int m, int n, String[] board),
    examples: [
        [4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"], 14],
        [6, 6, ["TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"], 15],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (usize, usize, Vec<String>) {
    let (m, n) = (dice.roll(2..=30), dice.roll(2..=30));
    // Few kinds of block make chain reactions.
    let kinds = if dice.one_in(4) { dice.roll(1..=26) } else { dice.roll(2..=3) };
    let letters = dice.distinct(kinds, b'A'..=b'Z');
    let mut board = dice.times(m, |dice| dice.times(n, |dice| dice.pick(&letters)));
    for _ in 0..dice.roll(0..=m * n / 4) {
        let (top, left) = (dice.roll(0..=m - 2), dice.roll(0..=n - 2));
        let letter = board[top][left];
        board[top..top + 2].iter_mut().for_each(|row| row[left..left + 2].fill(letter));
    }
    (m, n, board.into_iter().map(|row| row.into_iter().map(char::from).collect()).collect())
}

fn valid(m: i64, n: i64, board: Vec<String>) -> Validity {
    limit::value("m", m, 2..=30)?;
    limit::value("n", n, 2..=30)?;
    limit::length("board", board.len(), m..=m)?;
    limit::words("board[i]", &board, n..=n, UPPERCASE)
}

/// Keeps each column as a stack from the floor up, so blocks fall by themselves.
fn solve(m: usize, n: usize, board: Vec<String>) -> usize {
    let stack = |at: usize| Vec::from_iter(board.iter().rev().map(|row| row.as_bytes()[at]));
    let mut stacks = Vec::from_iter((0..n).map(stack));
    let mut total = 0;
    loop {
        let mut is_gone = vec![vec![false; m]; n];
        for at in 1..n {
            let squares = stacks[at - 1].windows(2).zip(stacks[at].windows(2));
            for (height, (left, right)) in squares.enumerate() {
                if left == right && left[0] == left[1] {
                    is_gone[at - 1][height..height + 2].fill(true);
                    is_gone[at][height..height + 2].fill(true);
                }
            }
        }
        let count = is_gone.iter().flatten().filter(|&&it| it).count();
        if count == 0 {
            return total;
        }
        total += count;
        for (stack, is_gone) in stacks.iter_mut().zip(is_gone) {
            let mut is_gone = is_gone.into_iter();
            stack.retain(|_| is_gone.next() == Some(false));
        }
    }
}

fn oracle(m: usize, n: usize, board: Vec<String>) -> Option<usize> {
    if m * n > 150 {
        return None;
    }
    let mut board = Vec::from_iter(board.into_iter().map(String::into_bytes));
    loop {
        let before = board.clone();
        for (top, left) in brute::cells(m - 1, n - 1) {
            let square = [(top, left), (top, left + 1), (top + 1, left), (top + 1, left + 1)];
            if square.iter().all(|&(row, column)| before[row][column] == before[top][left]) {
                square.iter().for_each(|&(row, column)| board[row][column] = b' ');
            }
        }
        if board == before {
            return Some(board.iter().flatten().filter(|&&it| it == b' ').count());
        }
        for (row, column) in brute::cells(m - 1, n).repeat(m) {
            if board[row + 1][column] == b' ' {
                board[row + 1][column] = board[row][column];
                board[row][column] = b' ';
            }
        }
    }
}
