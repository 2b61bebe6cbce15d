//! The fewest presses that bring a lift to floor 0, where each goes up or down by a power of ten.

use crate::programmers::prelude::*;

problem! {
    number: 148653,
    title: "마법의 엘리베이터",
    level: 2,
    signature: int solution(int storey),
    examples: [
        [16, 6],
        [2554, 16],
    ],
}

fn generate(dice: &mut Dice<'_>) -> i64 {
    if dice.one_in(2) {
        // The choice is hard around a 5, and a 9 passes a carry on.
        let digits = dice.list(1..=8, |dice| dice.pick(&[4, 5, 6, 9, 0]));
        return digits.iter().fold(0, |number, digit| 10 * number + digit).max(1);
    }
    dice.roll(1..=100_000_000)
}

fn valid(storey: i64) -> Validity {
    limit::value("storey", storey, 1..=100_000_000)
}

/// Clears the last digit by going down or by going up.
fn solve(storey: i64) -> i64 {
    if storey <= 1 {
        return storey;
    }
    let (rest, digit) = (storey / 10, storey % 10);
    (digit + solve(rest)).min(10 - digit + solve(rest + 1))
}

/// Searches the floors up to 10,000, which is more than any short way needs.
fn oracle(storey: usize) -> Option<usize> {
    if storey > 5000 {
        return None;
    }
    let (mut queue, mut seen) = (VecDeque::from([(storey, 0)]), vec![false; 10_001]);
    loop {
        let (floor, presses) = queue.pop_front()?;
        if floor == 0 {
            return Some(presses);
        }
        for button in [1, 10, 100, 1000, 10_000] {
            for next in [floor + button, floor.wrapping_sub(button)] {
                if seen.get(next) == Some(&false) {
                    seen[next] = true;
                    queue.push_back((next, presses + 1));
                }
            }
        }
    }
}
