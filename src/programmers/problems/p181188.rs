//! The fewest points such that each of some open intervals holds one.

use crate::programmers::prelude::*;

problem! {
    number: 181188,
    title: "요격 시스템",
    level: 2,
    signature: int solution(int[][] targets),
    examples: [
        [[[4, 5], [4, 8], [10, 14], [11, 13], [5, 12], [3, 7], [1, 4]], 3],
    ],
}

const FARTHEST: i64 = 100_000_000;

type Targets = Vec<[i64; 2]>;

fn generate(dice: &mut Dice<'_>) -> Targets {
    let longest = dice.roll(1..=FARTHEST);
    let mut end = 0;
    dice.list(1..=500_000, |dice| {
        // The answer turns on targets that only touch.
        let start = if dice.one_in(4) { end % FARTHEST } else { dice.roll(0..=FARTHEST - 1) };
        end = FARTHEST.min(start + dice.roll(1..=longest));
        [start, end]
    })
}

fn valid(targets: Targets) -> Validity {
    limit::length("targets", targets.len(), 1..=500_000)?;
    limit::values("targets[i][j]", targets.iter().flatten(), 0..=FARTHEST)?;
    limit::holds(
        targets.iter().all(|[start, end]| start < end),
        "targets[i][0] must be less than targets[i][1]",
        "targets[i][0]은 targets[i][1]보다 작아야 합니다",
    )
}

fn solve(mut targets: Targets) -> i64 {
    targets.sort_by_key(|target| target[1]);
    let (mut shots, mut just_before) = (0, 0);
    for [start, end] in targets {
        if start >= just_before {
            just_before = end;
            shots += 1;
        }
    }
    shots
}

/// Any shot can move back to just after the nearest start and lose no target, so only those places are tried.
fn oracle(targets: Targets) -> Option<usize> {
    if targets.len() > 7 {
        return None;
    }
    let hits_all = |shots: &&Vec<f64>| {
        targets.iter().all(|&[s, e]| shots.iter().any(|&x| (s as f64) < x && x < e as f64))
    };
    let places = Vec::from_iter(targets.iter().map(|target| target[0] as f64 + 0.5));
    brute::subsets(&places).iter().filter(hits_all).map(Vec::len).min()
}
