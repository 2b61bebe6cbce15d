//! Which of five rooms have no two people within two steps without a partition between them.

use crate::programmers::prelude::*;

problem! {
    number: 81302,
    title: "거리두기 확인하기",
    level: 2,
    signature: int[] solution(String[][] places),
    examples: [
        [
            [
                ["POOOP", "OXXOX", "OPXPX", "OOXOX", "POXXP"],
                ["POOPX", "OXPXP", "PXXXO", "OXXXO", "OOOPP"],
                ["PXOPX", "OXOXP", "OXPOX", "OXXOP", "PXPOX"],
                ["OOOXX", "XOOOX", "OOOXX", "OXOOX", "OOOOO"],
                ["PXPXP", "XPXPX", "PXPXP", "XPXPX", "PXPXP"]
            ],
            [1, 0, 1, 1, 1]
        ],
    ],
}

type Places = Vec<Vec<String>>;

fn generate(dice: &mut Dice<'_>) -> Places {
    dice.times(5, |dice| {
        let mut cells = dice.times(25, |dice| dice.pick(&['O', 'X']));
        // A crowd keeps its distance only on a chessboard of partitions, where one change may spoil it.
        if dice.one_in(3) {
            let colour = dice.roll(0..=1);
            for (at, cell) in cells.iter_mut().enumerate() {
                *cell = if at % 2 == colour { 'X' } else { dice.pick(&['O', 'P']) };
            }
            cells[dice.roll(0..=24)] = dice.pick(&['O', 'X', 'P']);
        } else {
            let most = if dice.one_in(5) { 25 } else { 4 };
            let people = dice.roll(0..=most);
            dice.distinct(people, 0..=24).into_iter().for_each(|at: usize| cells[at] = 'P');
        }
        cells.chunks(5).map(String::from_iter).collect()
    })
}

fn valid(places: Places) -> Validity {
    limit::grid("places", &places, 5..=5, 5..=5)?;
    limit::words("places[i][j]", places.iter().flatten(), 5..=5, "POX")
}

fn solve(places: Places) -> Vec<i64> {
    places.iter().map(|room| i64::from(is_spaced(room))).collect()
}

/// No person has a neighbour, and no empty table has two.
fn is_spaced(room: &[String]) -> bool {
    let at = |(row, column): algorithms::Cell| room[row].as_bytes()[column];
    (0..25).map(|it| (it / 5, it % 5)).all(|cell| {
        let people = algorithms::neighbours(cell, (5, 5)).filter(|&it| at(it) == b'P').count();
        match at(cell) {
            b'P' => people == 0,
            b'O' => people < 2,
            _ => true,
        }
    })
}

fn oracle(places: Places) -> Option<Vec<i64>> {
    let distance = |a: (usize, usize), b: (usize, usize)| a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
    let mut answers = Vec::new();
    for room in &places {
        let mut open = brute::cells(5, 5);
        open.retain(|&(row, column)| room[row].as_bytes()[column] != b'X');
        let mut people = open.clone();
        people.retain(|&(row, column)| room[row].as_bytes()[column] == b'P');
        let are_close = |a, b| match distance(a, b) {
            1 => true,
            2 => open.iter().any(|&it| distance(a, it) == 1 && distance(it, b) == 1),
            _ => false,
        };
        let is_broken = people.iter().any(|&a| people.iter().any(|&b| are_close(a, b)));
        answers.push(i64::from(!is_broken));
    }
    Some(answers)
}
