//! The areas under stretches of the line through a Collatz sequence.

use crate::programmers::prelude::*;

problem! {
    number: 134239,
    title: "우박수열 정적분",
    level: 2,
    signature: double[] solution(int k, int[][] ranges),
    examples: [
        [5, [[0, 0], [0, -1], [2, -3], [3, -3]], [33.0, 31.5, 0.0, -1.0]],
        [3, [[0, 0], [1, -2], [3, -3]], [47.0, 36.0, 12.0]],
    ],
}

const LARGEST_AREA: f64 = (1 << 27) as f64;

fn generate(dice: &mut Dice<'_>) -> (i64, Vec<[i64; 2]>) {
    // The bound on the area may be meant for the whole line, so a k beyond it gives way to a lower one.
    let fits = |&k: &i64| areas_from_start(k).last() <= Some(&LARGEST_AREA);
    let k = (2..=dice.roll(2..=10_000)).rfind(fits).unwrap_or(2);
    let steps = areas_from_start(k).len() as i64 - 1;
    let ranges = dice.list(1..=10_000, |dice| {
        if dice.one_in(4) {
            return [dice.roll(0..=199), -dice.roll(0..=199)];
        }
        // At worst it ends one short of its start.
        let start = dice.roll(0..=steps.min(199));
        [start, -dice.roll(0..=(steps - start + 1).min(199))]
    });
    (k, ranges)
}

fn valid(k: i64, ranges: Vec<[i64; 2]>) -> Validity {
    limit::value("k", k, 2..=10_000)?;
    limit::length("ranges", ranges.len(), 1..=10_000)?;
    limit::column("ranges", &ranges, 0, 0..=199)?;
    limit::column("ranges", &ranges, 1, -199..=0)?;
    limit::holds(
        solve(k, ranges).iter().all(|&area| area <= LARGEST_AREA),
        "each area must be at most 2^27",
        "정적분의 결과는 2^27 이하여야 합니다",
    )
}

fn solve(k: i64, ranges: Vec<[i64; 2]>) -> Vec<f64> {
    let areas = areas_from_start(k);
    let area = |[start, back]: [i64; 2]| {
        let end = areas.len() as i64 - 1 + back;
        if start > end { -1.0 } else { areas[end as usize] - areas[start as usize] }
    };
    ranges.into_iter().map(area).collect()
}

/// For each x, the area from 0 to there.
fn areas_from_start(mut k: i64) -> Vec<f64> {
    let mut areas = vec![0.0];
    while k > 1 {
        let next = if k % 2 == 0 { k / 2 } else { 3 * k + 1 };
        areas.push(areas[areas.len() - 1] + (k + next) as f64 / 2.0);
        k = next;
    }
    areas
}

/// Adds up a rectangle and a triangle for each step.
fn oracle(k: i64, ranges: Vec<[i64; 2]>) -> Option<Vec<f64>> {
    if ranges.len() > 50 {
        return None;
    }
    let next = |&y: &i64| (y != 1).then(|| if y % 2 == 1 { 3 * y + 1 } else { y / 2 });
    let heights = Vec::from_iter(std::iter::successors(Some(k), next));
    let mut areas = Vec::new();
    for [a, b] in ranges {
        let end = heights.len() as i64 - 1 - b.abs();
        let mut area = if a <= end { 0.0 } else { -1.0 };
        for x in a..end {
            let (left, right) = (heights[x as usize], heights[x as usize + 1]);
            area += left.min(right) as f64 + left.abs_diff(right) as f64 / 2.0;
        }
        areas.push(area);
    }
    Some(areas)
}
