//! The fewest steps through a maze from the start to a lever, and from there to the exit.

use crate::programmers::prelude::*;

problem! {
    number: 159993,
    title: "미로 탈출",
    level: 2,
    signature: int solution(String[] maps),
    examples: [
        [["SOOOL", "XXXXO", "OOOOO", "OXXXX", "OOOOE"], 16],
        [["LOOXS", "OOOOX", "OOOOO", "OOOOO", "EOOOO"], -1],
    ],
}

fn generate(dice: &mut Dice<'_>) -> Vec<String> {
    let rows = dice.roll(5..=100);
    let columns = dice.roll(5..=100);
    let maze = dice.maze(rows, columns).concat();
    // A maze with fewer walls seldom shuts anything in.
    let is_thinned = dice.one_in(2);
    let mut cells = Vec::new();
    for is_open in maze {
        cells.push(if is_open || is_thinned && dice.one_in(2) { 'O' } else { 'X' });
    }
    let places = dice.distinct(3, 0..=cells.len() - 1);
    for (place, mark) in places.into_iter().zip(['S', 'L', 'E']) {
        cells[place] = mark;
    }
    cells.chunks(columns).map(String::from_iter).collect()
}

fn valid(maps: Vec<String>) -> Validity {
    limit::letters("maps[i]", &maps, "SELOX")?;
    limit::grid::<u8>("maps", &maps, 5..=100, 5..=100)?;
    let cells = maps.concat();
    limit::holds(
        "SEL".chars().all(|mark| cells.matches(mark).count() == 1),
        "maps must have exactly one S, one E and one L",
        "maps에는 S, E, L이 정확히 하나씩 있어야 합니다",
    )
}

fn solve(maps: Vec<String>) -> i64 {
    let (rows, columns, cells) = (maps.len(), maps[0].len(), maps.concat());
    let place = |mark| cells.find(mark).map_or((0, 0), |at| (at / columns, at % columns));
    let [start, lever, exit] = ['S', 'L', 'E'].map(place);
    let is_open = |(row, column): algorithms::Cell| maps[row].as_bytes()[column] != b'X';
    let steps = algorithms::steps(lever, (rows, columns), &is_open);
    steps[start.0][start.1].zip(steps[exit.0][exit.1]).map_or(-1, |(there, on)| there + on)
}

fn oracle(maps: Vec<String>) -> Option<i64> {
    let mark = |&(row, column): &(usize, usize)| maps[row].as_bytes()[column];
    let mut open = brute::cells(maps.len(), maps[0].len());
    open.retain(|cell| mark(cell) != b'X');
    if open.len() > 100 {
        return None;
    }
    let place = |wanted| open.iter().position(|cell| mark(cell) == wanted);
    let to_lever = brute::steps_among(&open, place(b'S')?)[place(b'L')?];
    let to_exit = brute::steps_among(&open, place(b'L')?)[place(b'E')?];
    Some(to_lever.zip(to_exit).map_or(-1, |(first, second)| (first + second) as i64))
}
