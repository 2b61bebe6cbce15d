//! How many different unit paths a character walks on a bounded grid.

use crate::programmers::prelude::*;

problem! {
    number: 49994,
    title: "방문 길이",
    level: 2,
    signature: int solution(String dirs),
    examples: [
        ["ULURRDLLU", 7],
        ["LULLLLLLU", 7],
    ],
}

fn generate(dice: &mut Dice<'_>) -> String {
    // Straight runs reach the borders.
    let longest = if dice.one_in(2) { 12 } else { 1 };
    let run = |dice: &mut Dice<'_>| dice.pick(&["U", "D", "R", "L"]).repeat(dice.roll(1..=longest));
    let mut dirs = dice.list(1..=500, run).concat();
    dirs.truncate(500);
    dirs
}

fn valid(dirs: String) -> Validity {
    limit::word("dirs", &dirs, 1..=500, "UDRL")
}

/// The sum of a path's two ends tells it from any other.
fn solve(dirs: String) -> usize {
    let (mut x, mut y, mut paths) = (0_i64, 0_i64, HashSet::new());
    for way in dirs.chars() {
        let next_x = (x + i64::from(way == 'R') - i64::from(way == 'L')).clamp(-5, 5);
        let next_y = (y + i64::from(way == 'U') - i64::from(way == 'D')).clamp(-5, 5);
        if (next_x, next_y) != (x, y) {
            paths.insert((x + next_x, y + next_y));
        }
        (x, y) = (next_x, next_y);
    }
    paths.len()
}

fn oracle(dirs: String) -> Option<usize> {
    let (mut from, mut walked) = ((0_i64, 0_i64), Vec::new());
    for way in dirs.chars() {
        let to = match way {
            'U' => (from.0, from.1 + 1),
            'D' => (from.0, from.1 - 1),
            'R' => (from.0 + 1, from.1),
            _ => (from.0 - 1, from.1),
        };
        if to.0.abs() > 5 || to.1.abs() > 5 {
            continue;
        }
        if !walked.contains(&[from, to]) && !walked.contains(&[to, from]) {
            walked.push([from, to]);
        }
        from = to;
    }
    Some(walked.len())
}
