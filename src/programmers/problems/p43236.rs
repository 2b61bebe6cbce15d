//! How long the shortest gap between a start, some rocks and an end can be made by removing n rocks.

use crate::programmers::prelude::*;

problem! {
    number: 43236,
    title: "징검다리",
    level: 4,
    signature: int solution(int distance, int[] rocks, int n),
    examples: [
        [25, [2, 14, 11, 21, 17], 2, 4],
    ],
    traps: {
        forgets_the_last_gap: [
            "does not check the gap between the last rock and the end",
            "마지막 바위와 도착지점 사이의 거리를 확인하지 않습니다",
        ],
        needs_exactly_n: [
            "takes a gap as the answer only if it needs exactly n rocks removed, and not fewer",
            "제거해야 하는 바위가 정확히 n개일 때만 답으로 삼고, n개보다 적은 경우는 놓칩니다",
        ],
        stops_below_distance: [
            "never tries distance itself, which is the answer when every rock is removed",
            "distance 자체는 탐색하지 않아서, 바위를 모두 제거하는 경우에 틀립니다",
        ],
    },
}

fn generate(dice: &mut Dice<'_>) -> (i64, Vec<i64>, usize) {
    let count = dice.roll(1..=50_000);
    let least = count as i64 + 1;
    // A short way makes many gaps equal.
    let most = if dice.one_in(3) { 4 * least } else { 1_000_000_000 };
    let distance = dice.roll(least..=most);
    (distance, dice.distinct(count, 1..=distance - 1), dice.roll(1..=count))
}

// The statement puts the rocks between the two ends, and does not say what gap two things at one place have.
// So each has a place of its own, which a distance of 1 leaves no room for.
fn valid(distance: i64, rocks: Vec<i64>, n: i64) -> Validity {
    limit::value("distance", distance, 2..=1_000_000_000)?;
    limit::length("rocks", rocks.len(), 1..=50_000)?;
    limit::values("rocks[i]", &rocks, 1..=distance - 1)?;
    limit::distinct("rocks", &rocks)?;
    limit::value("n", n, 1..=rocks.len() as i64)
}

fn solve(distance: i64, rocks: Vec<i64>, n: usize) -> i64 {
    widest(distance, [rocks, vec![distance]].concat(), n)
}

fn widest(distance: i64, mut places: Vec<i64>, n: usize) -> i64 {
    places.sort();
    algorithms::first_where(1..=distance, &|gap| removals(&places, gap) > n) - 1
}

/// Removing the end stands for removing the last rock that was kept.
fn removals(places: &[i64], gap: i64) -> usize {
    let (mut last, mut removed) = (0, 0);
    for &place in places {
        if place - last < gap { removed += 1 } else { last = place }
    }
    removed
}

fn oracle(distance: i64, mut rocks: Vec<i64>, n: usize) -> Option<i64> {
    if rocks.len() > 9 {
        return None;
    }
    rocks.sort();
    let shortest = |kept: Vec<i64>| {
        let places = [vec![0], kept, vec![distance]].concat();
        places.windows(2).map(|pair| pair[1] - pair[0]).min()
    };
    brute::subsets(&rocks)
        .into_iter()
        .filter(|kept| kept.len() + n == rocks.len())
        .filter_map(shortest)
        .max()
}

fn forgets_the_last_gap(distance: i64, rocks: Vec<i64>, n: usize) -> i64 {
    widest(distance, rocks, n)
}

fn needs_exactly_n(distance: i64, mut rocks: Vec<i64>, n: usize) -> i64 {
    rocks.push(distance);
    rocks.sort();
    let gap = widest(distance, rocks.clone(), n);
    if removals(&rocks, gap) == n { gap } else { 0 }
}

fn stops_below_distance(distance: i64, rocks: Vec<i64>, n: usize) -> i64 {
    solve(distance, rocks, n).min(distance - 1)
}
