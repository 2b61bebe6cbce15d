//! The fewest stations to add so that every building in a row is within reach of one.

use crate::programmers::prelude::*;

problem! {
    number: 12979,
    title: "기지국 설치",
    level: 3,
    signature: int solution(int n, int[] stations, int w),
    examples: [
        [11, [4, 11], 1, 3],
        [16, [9], 2, 3],
    ],
}

// The statement does not say that a building can have two stations, so none does.
fn generate(dice: &mut Dice<'_>) -> (i64, Vec<i64>, i64) {
    let n = dice.roll(1..=200_000_000);
    // Mostly the stations are too few to reach every building.
    let is_free = dice.one_in(4);
    let w = dice.roll(1..=if is_free { 10_000 } else { (n / 8).clamp(1, 10_000) });
    let most = if is_free { n } else { n / (2 * w + 1) };
    let count = dice.roll(1..=most.clamp(1, 10_000));
    let mut stations = dice.distinct(count as usize, 1..=n);
    stations.sort();
    (n, stations, w)
}

fn valid(n: i64, stations: Vec<i64>, w: i64) -> Validity {
    limit::value("n", n, 1..=200_000_000)?;
    limit::length("stations", stations.len(), 1..=10_000)?;
    limit::values("stations[i]", &stations, 1..=n)?;
    limit::holds(
        stations.is_sorted(),
        "stations must be in rising order",
        "stations는 오름차순이어야 합니다",
    )?;
    limit::value("w", w, 1..=10_000)
}

fn solve(n: i64, stations: Vec<i64>, w: i64) -> i64 {
    // One more station beyond each end reaches no building.
    let stations = [vec![-w], stations, vec![n + w + 1]].concat();
    stations.windows(2).map(|pair| (pair[1] - pair[0] - 1) / (2 * w + 1)).sum()
}

/// Gives each building that has no signal a station as far on as still reaches it.
fn oracle(n: i64, mut stations: Vec<i64>, w: i64) -> Option<usize> {
    if n > 300 {
        return None;
    }
    let before = stations.len();
    for building in 1..=n {
        if stations.iter().all(|station| (station - building).abs() > w) {
            stations.push(n.min(building + w));
        }
    }
    Some(stations.len() - before)
}
