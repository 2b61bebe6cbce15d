//! The fewest moves of a joystick that turn a row of A's into a name.

use crate::programmers::prelude::*;

problem! {
    number: 42860,
    title: "조이스틱",
    level: 2,
    signature: int solution(String name),
    examples: [
        ["JEROEN", 56],
        ["JAN", 23],
        ["JAZ", 11],
    ],
    traps: {
        never_turns_back: [
            "moves the cursor only right or only left, and never turns back",
            "커서를 오른쪽이나 왼쪽 한 방향으로만 옮기고, 중간에 되돌아가지 않습니다",
        ],
        never_starts_left: [
            "tries going right and then back, but not going left and then back",
            "오른쪽으로 갔다가 되돌아오는 경우만 따지고, 왼쪽으로 갔다가 되돌아오는 경우는 빠뜨립니다",
        ],
        takes_the_nearest: [
            "always moves the cursor to the nearest letter that is still to be changed",
            "아직 바꾸지 않은 글자 중 가장 가까운 곳으로만 커서를 옮깁니다",
        ],
    },
}

// The cursor's way turns on the runs of A.
fn generate(dice: &mut Dice<'_>) -> String {
    let letter = |dice: &mut Dice<'_>| if dice.one_in(2) { dice.roll(b'A'..=b'Z') } else { b'A' };
    dice.list(1..=20, letter).into_iter().map(char::from).collect()
}

fn valid(name: String) -> Validity {
    limit::word("name", &name, 1..=20, UPPERCASE)
}

fn solve(name: String) -> usize {
    cheapest(&name, |right, left| right + left + right.min(left))
}

/// The cursor skips one run of A, so it reaches some way to the right and some way to the left.
fn cheapest(name: &str, moves: fn(usize, usize) -> usize) -> usize {
    let left = |right: usize| name[right + 1..].trim_start_matches('A').len();
    turns(name) + (0..name.len()).map(|right| moves(right, left(right))).min().unwrap_or(0)
}

fn turns(name: &str) -> usize {
    name.bytes().map(|letter| usize::from(letter - b'A')).map(|ups| ups.min(26 - ups)).sum()
}

/// A breadth-first search over the cursor's place and the set of letters that are still to be changed.
fn oracle(name: String) -> Option<usize> {
    if name.len() > 14 {
        return None;
    }
    let (mut presses, mut wrong) = (0, 0);
    for (at, letter) in name.chars().enumerate().filter(|&(_, it)| it != 'A') {
        presses +=
            UPPERCASE.find(letter)?.min(1 + UPPERCASE.chars().rev().position(|it| it == letter)?);
        wrong |= 1 << at;
    }
    let (mut queue, mut seen) = (VecDeque::from([(0, wrong, presses)]), HashSet::new());
    loop {
        let (cursor, wrong, presses) = queue.pop_front()?;
        let wrong: usize = wrong & !(1 << cursor);
        if wrong == 0 {
            return Some(presses);
        }
        if seen.insert((cursor, wrong)) {
            queue.extend(
                [1, name.len() - 1].map(|it| ((cursor + it) % name.len(), wrong, presses + 1)),
            );
        }
    }
}

fn never_turns_back(name: String) -> usize {
    cheapest(&name, |right, left| if right == 0 || left == 0 { right + left } else { 20 })
}

fn never_starts_left(name: String) -> usize {
    cheapest(&name, |right, left| if left == 0 { right } else { 2 * right + left })
}

fn takes_the_nearest(name: String) -> usize {
    let mut places = Vec::from_iter((0..name.len()).filter(|&at| name.as_bytes()[at] != b'A'));
    let distance = |a: usize, b: usize| a.abs_diff(b).min(name.len() - a.abs_diff(b));
    let (mut cursor, mut presses) = (0, turns(&name));
    while let Some(&next) = places.iter().min_by_key(|&&at| distance(cursor, at)) {
        presses += distance(cursor, next);
        cursor = next;
        places.retain(|&at| at != next);
    }
    presses
}
