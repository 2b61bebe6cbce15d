//! The first of the shortest stretches of a shelf that hold every kind of gem on it.

use crate::programmers::prelude::*;

problem! {
    number: 67258,
    title: "보석 쇼핑",
    level: 3,
    signature: int[] solution(String[] gems),
    examples: [
        [["DIA", "RUBY", "RUBY", "DIA", "DIA", "EMERALD", "SAPPHIRE", "DIA"], [3, 7]],
        [["AA", "AB", "AC", "AA", "AC"], [1, 3]],
        [["XYZ", "XYZ", "XYZ"], [1, 1]],
        [["ZZZ", "YYY", "NNNN", "YYY", "BBB"], [1, 5]],
    ],
}

fn generate(dice: &mut Dice<'_>) -> Vec<String> {
    let count = dice.roll(1..=100_000_usize);
    // With few kinds, many stretches compete.
    let most = if dice.one_in(2) { count } else { count.isqrt() + 1 };
    let kinds = (dice.roll(1..=most) + dice.roll(0..=2)).min(count);
    let names = dice.distinct_words(kinds, 1..=10, UPPERCASE);
    let mut gems = dice.times(count, |dice| dice.pick(&names));
    // Every kind is on the shelf, even if the draws above are all alike.
    for (at, name) in dice.distinct(kinds, 0..=count - 1).into_iter().zip(names) {
        gems[at] = name;
    }
    gems
}

fn valid(gems: Vec<String>) -> Validity {
    limit::length("gems", gems.len(), 1..=100_000)?;
    limit::words("gems[i]", &gems, 1..=10, UPPERCASE)
}

/// A stretch that ends at some gem starts at the first one whose kind has not come again.
fn solve(gems: Vec<String>) -> [usize; 2] {
    let mut latest = HashMap::new();
    let (mut start, mut best) = (0, [1, 1]);
    for (end, gem) in gems.iter().enumerate() {
        let is_new = latest.insert(gem, end).is_none();
        while latest[&gems[start]] != start {
            start += 1;
        }
        if is_new || end - start < best[1] - best[0] {
            best = [start + 1, end + 1];
        }
    }
    best
}

fn oracle(gems: Vec<String>) -> Option<[usize; 2]> {
    if gems.len() > 30 {
        return None;
    }
    (1..=gems.len()).find_map(|length| {
        let start = gems.windows(length).position(|it| gems.iter().all(|gem| it.contains(gem)))?;
        Some([start + 1, start + length])
    })
}
