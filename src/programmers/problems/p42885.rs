//! The fewest boats that carry everyone, where a boat has two seats and a weight limit.

use crate::programmers::prelude::*;

problem! {
    number: 42885,
    title: "구명보트",
    level: 2,
    signature: int solution(int[] people, int limit),
    examples: [
        [[70, 50, 80, 50], 100, 3],
        [[70, 80, 50], 100, 3],
    ],
    traps: {
        seats_more_than_two: [
            "puts more than two people in a boat when their weight allows it",
            "무게 제한만 넘지 않으면 한 보트에 세 명 이상을 태웁니다",
        ],
        pairs_the_lightest: [
            "pairs the two lightest people, instead of the lightest with the heaviest",
            "가장 가벼운 사람을 가장 무거운 사람이 아니라 그다음으로 가벼운 사람과 함께 태웁니다",
        ],
    },
}

fn generate(dice: &mut Dice<'_>) -> (Vec<i64>, i64) {
    // Nobody can share a boat that carries under 80.
    let limit = if dice.one_in(2) { dice.roll(80..=240) } else { dice.roll(41..=240) };
    let mut last = 40;
    let people = dice.list(1..=50_000, |dice| {
        // Some just fit with the one before them, or just fail to.
        let fits_closely = dice.one_in(3);
        last =
            if fits_closely { limit - last + dice.roll(0..=1) } else { dice.roll(40..=limit - 1) };
        last = last.max(40);
        last
    });
    (dice.shuffled(&people), limit)
}

fn valid(people: Vec<i64>, limit: i64) -> Validity {
    limit::length("people", people.len(), 1..=50_000)?;
    // The statement has 40 to 240 for both, but also puts the limit above every weight.
    limit::value("limit", limit, 41..=240)?;
    limit::values("people[i]", &people, 40..=limit - 1)
}

fn solve(people: Vec<i64>, limit: i64) -> usize {
    boats(people, limit, 2)
}

/// Each boat takes the heaviest who is left, and then the lightest while they fit.
fn boats(mut people: Vec<i64>, limit: i64, seats: usize) -> usize {
    people.sort();
    let (mut waiting, mut boats) = (VecDeque::from(people), 0);
    while let Some(mut load) = waiting.pop_back() {
        let mut seated = 1;
        while seated < seats && waiting.front().is_some_and(|it| load + it <= limit) {
            load += waiting.pop_front().unwrap_or(0);
            seated += 1;
        }
        boats += 1;
    }
    boats
}

/// Sends the first person alone, and with each other one.
fn oracle(people: Vec<i64>, limit: i64) -> Option<usize> {
    if people.len() > 9 {
        return None;
    }
    let Some((first, others)) = people.split_first() else { return Some(0) };
    let mut fewest = oracle(others.to_vec(), limit)?;
    for at in (0..others.len()).filter(|&at| first + others[at] <= limit) {
        fewest = fewest.min(oracle([&others[..at], &others[at + 1..]].concat(), limit)?);
    }
    Some(fewest + 1)
}

fn seats_more_than_two(people: Vec<i64>, limit: i64) -> usize {
    boats(people, limit, usize::MAX)
}

fn pairs_the_lightest(mut people: Vec<i64>, limit: i64) -> usize {
    people.sort();
    let pairs = people.chunks(2).filter(|it| it.len() == 2 && it[0] + it[1] <= limit);
    people.len() - pairs.count()
}
