//! The corners of the smallest rectangle that holds every file on a desktop.

use crate::programmers::prelude::*;

problem! {
    number: 161990,
    title: "바탕화면 정리",
    level: 1,
    signature: int[] solution(String[] wallpaper),
    examples: [
        [[".#...", "..#..", "...#."], [0, 1, 3, 4]],
        [["..........", ".....#....", "......##..", "...##.....", "....#....."], [1, 3, 5, 8]],
        [
            [".##...##.", "#..#.#..#", "#...#...#", ".#.....#.", "..#...#..", "...#.#...", "....#...."],
            [0, 0, 7, 9]
        ],
        [["..", "#."], [1, 0, 2, 1]],
    ],
}

fn generate(dice: &mut Dice<'_>) -> Vec<String> {
    let (rows, columns) = (dice.roll(1..=50), dice.roll(1..=50));
    let mut cells = vec![vec!['.'; columns]; rows];
    // Many files nearly always reach all four edges.
    let most = if dice.one_in(4) { 2 * rows * columns } else { 5 };
    for _ in 0..dice.roll(1..=most) {
        cells[dice.roll(0..=rows - 1)][dice.roll(0..=columns - 1)] = '#';
    }
    cells.iter().map(String::from_iter).collect()
}

fn valid(wallpaper: Vec<String>) -> Validity {
    limit::letters("wallpaper[i]", &wallpaper, ".#")?;
    limit::grid::<u8>("wallpaper", &wallpaper, 1..=50, 1..=50)?;
    limit::holds(
        wallpaper.iter().any(|row| row.contains('#')),
        "wallpaper must have at least one file",
        "wallpaper에는 파일이 하나 이상 있어야 합니다",
    )
}

fn solve(wallpaper: Vec<String>) -> [usize; 4] {
    let [mut top, mut left, mut bottom, mut right] = [usize::MAX, usize::MAX, 0, 0];
    for (row, cells) in wallpaper.iter().enumerate() {
        for (column, _) in cells.match_indices('#') {
            (top, left) = (top.min(row), left.min(column));
            (bottom, right) = (row + 1, right.max(column + 1));
        }
    }
    [top, left, bottom, right]
}

/// Starts from the whole desktop, and moves each side in for as long as no file is lost.
fn oracle(wallpaper: Vec<String>) -> Option<[usize; 4]> {
    let mut drag = [0, 0, wallpaper.len(), wallpaper[0].len()];
    if drag[2] * drag[3] > 400 {
        return None;
    }
    let selected = |[top, left, bottom, right]: [usize; 4]| {
        wallpaper[top..bottom].iter().flat_map(|row| row[left..right].matches('#')).count()
    };
    let files = selected(drag);
    for (side, inwards) in [(0, 1), (1, 1), (2, -1), (3, -1)] {
        let mut smaller = drag;
        while selected(smaller) == files {
            drag = smaller;
            smaller[side] = smaller[side].wrapping_add_signed(inwards);
        }
    }
    Some(drag)
}
