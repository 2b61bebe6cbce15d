//! The lowest fare that takes two people home from one place, if they may share a taxi for the first part.

use crate::programmers::prelude::*;

problem! {
    number: 72413,
    title: "합승 택시 요금",
    level: 3,
    signature: int solution(int n, int s, int a, int b, int[][] fares),
    examples: [
        [
            6, 4, 6, 2,
            [[4, 1, 10], [3, 5, 24], [5, 6, 2], [3, 1, 41], [5, 1, 24], [4, 6, 50], [2, 4, 66], [2, 3, 22], [1, 6, 25]],
            82
        ],
        [7, 3, 4, 1, [[5, 7, 9], [4, 6, 4], [3, 6, 1], [3, 2, 3], [2, 1, 6]], 14],
        [6, 4, 5, 6, [[2, 6, 6], [6, 3, 7], [4, 6, 7], [6, 5, 11], [2, 5, 12], [5, 3, 20], [2, 4, 8], [4, 3, 9]], 18],
    ],
}

type Fares = Vec<[usize; 3]>;

fn generate(dice: &mut Dice<'_>) -> (usize, usize, usize, usize, Fares) {
    let n = dice.roll(3..=200);
    // Some places may be out of reach, with roads of their own.
    let reached = if dice.one_in(3) { dice.roll(3..=n) } else { n };
    let most_roads = if dice.one_in(3) { 0 } else { n * n };
    let mut roads = dice.connected_graph(0..=reached - 1, most_roads);
    if n - reached > 1 {
        roads.extend(dice.graph(reached..=n - 1, 0..=n * n));
    }
    let names = dice.permutation(n);
    let fare = |[c, d]: [usize; 2]| [names[c] + 1, names[d] + 1, dice.roll(1..=100_000)];
    let fares = roads.into_iter().map(fare).collect();
    let places = dice.distinct(3, 0..=reached - 1);
    let [s, a, b] = [0, 1, 2].map(|at| names[places[at]] + 1);
    (n, s, a, b, fares)
}

fn valid(n: i64, s: i64, a: i64, b: i64, fares: Vec<[i64; 3]>) -> Validity {
    limit::value("n", n, 3..=200)?;
    limit::values("s, a, b", [s, a, b], 1..=n)?;
    limit::distinct("s, a, b", [s, a, b])?;
    limit::length("fares", fares.len(), 2..=n * (n - 1) / 2)?;
    limit::column("fares", &fares, 0, 1..=n)?;
    limit::column("fares", &fares, 1, 1..=n)?;
    limit::column("fares", &fares, 2, 1..=100_000)?;
    let mut pairs = HashSet::new();
    limit::holds(
        fares.iter().all(|&[c, d, _]| c != d && pairs.insert([c.min(d), c.max(d)])),
        "each fare must join two different places, which no other fare joins",
        "각 요금은 서로 다른 두 지점을 이어야 하고, 두 지점 사이의 요금은 하나만 있어야 합니다",
    )?;
    let mut groups = algorithms::Groups::new(n as usize + 1);
    for &[c, d, _] in &fares {
        groups.join(c as usize, d as usize);
    }
    let [s, a, b] = [s, a, b].map(|place| groups.leader(place as usize));
    limit::holds(
        s == a && s == b,
        "there must be a way from s to a and to b",
        "s에서 a와 b로 가는 경로가 있어야 합니다",
    )
}

fn solve(n: usize, s: usize, a: usize, b: usize, fares: Fares) -> usize {
    let [s, a, b] = [s, a, b].map(|place| algorithms::dijkstra(n + 1, &fares, place));
    let parting_at = |place: usize| Some(s[place]? + a[place]? + b[place]?);
    (1..=n).filter_map(parting_at).min().expect("the case is valid")
}

/// Searches the pairs of places where the two can be. They take each road alone or together.
fn oracle(n: usize, s: usize, a: usize, b: usize, fares: Fares) -> Option<usize> {
    if n > 10 {
        return None;
    }
    let pair = |one: usize, other: usize| (one - 1) * n + other - 1;
    let mut arcs = Vec::new();
    for [from, to, fare] in fares.iter().flat_map(|&[c, d, f]| [[c, d, f], [d, c, f]]) {
        arcs.push([pair(from, from), pair(to, to), fare]);
        for still in 1..=n {
            arcs.push([pair(from, still), pair(to, still), fare]);
            arcs.push([pair(still, from), pair(still, to), fare]);
        }
    }
    brute::distances(n * n, &arcs, pair(s, s))[pair(a, b)]
}
