//! The fewest friends, each with a distance to walk, who can visit every weak point of a round wall.

use crate::programmers::prelude::*;

problem! {
    number: 60062,
    title: "외벽 점검",
    level: 3,
    signature: int solution(int n, int[] weak, int[] dist),
    examples: [
        [12, [1, 5, 6, 10], [1, 2, 3, 4], 2],
        [12, [1, 3, 4, 9, 10], [3, 5, 7], 1],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (usize, Vec<usize>, Vec<usize>) {
    let n = dice.roll(1..=200);
    let count = dice.roll(1..=n.min(15));
    let mut weak = dice.distinct(count, 0..=n - 1);
    weak.sort();
    // Mostly the friends can barely share the wall among them, so that many are needed.
    let friends = dice.roll(1..=8);
    let farthest = if dice.one_in(4) { 100 } else { (n / friends).clamp(1, 100) };
    (n, weak, dice.times(friends, |dice| dice.roll(1..=farthest)))
}

fn valid(n: i64, weak: Vec<i64>, dist: Vec<i64>) -> Validity {
    limit::value("n", n, 1..=200)?;
    limit::length("weak", weak.len(), 1..=15)?;
    limit::values("weak[i]", &weak, 0..=n - 1)?;
    limit::distinct("weak[i]", &weak)?;
    limit::holds(weak.is_sorted(), "weak must be in rising order", "weak는 오름차순이어야 합니다")?;
    limit::length("dist", dist.len(), 1..=8)?;
    limit::values("dist[i]", &dist, 1..=100)
}

fn solve(n: usize, mut weak: Vec<usize>, dist: Vec<usize>) -> i64 {
    let mut sizes = Vec::new();
    for _ in 0..weak.len() {
        // For each set of friends, the most points that they can visit from the first on.
        let mut visited = vec![0; 1 << dist.len()];
        for team in 0..visited.len() {
            let Some(&start) = weak.get(visited[team]) else {
                sizes.push(i64::from(team.count_ones()));
                continue;
            };
            for friend in (0..dist.len()).filter(|friend| team >> friend & 1 == 0) {
                let larger = team | 1 << friend;
                let reached = weak.partition_point(|&point| point <= start + dist[friend]);
                visited[larger] = visited[larger].max(reached);
            }
        }
        weak[0] += n;
        weak.rotate_left(1);
    }
    sizes.into_iter().min().unwrap_or(-1)
}

/// Lets each friend stay behind, or walk clockwise from any weak point.
fn oracle(n: usize, weak: Vec<usize>, dist: Vec<usize>) -> Option<i64> {
    if weak.len() > 7 {
        return None;
    }
    // A plan is a bit for each point that it visits, and how many friends it sends.
    let mut plans = vec![(0_u32, 0)];
    for distance in dist {
        let before = plans.clone();
        for start in &weak {
            let passed = (0..weak.len()).filter(|&at| (weak[at] + n - start) % n <= distance);
            let walk: u32 = passed.map(|at| 1 << at).sum();
            plans.extend(before.iter().map(|&(points, sent)| (points | walk, sent + 1)));
        }
        plans.sort();
        plans.dedup_by_key(|plan| plan.0);
    }
    let complete = plans.iter().find(|plan| plan.0.count_ones() as usize == weak.len());
    Some(complete.map_or(-1, |plan| plan.1))
}
