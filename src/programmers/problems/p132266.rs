//! The fewest roads from each of some regions to one destination.

use crate::programmers::prelude::*;

problem! {
    number: 132266,
    title: "부대복귀",
    level: 3,
    signature: int[] solution(int n, int[][] roads, int[] sources, int destination),
    examples: [
        [3, [[1, 2], [2, 3]], [2, 3], 1, [1, 2]],
        [5, [[1, 2], [1, 4], [2, 4], [2, 5], [4, 5]], [1, 3, 5], 5, [2, -1, 0]],
    ],
}

type Roads = Vec<[usize; 2]>;

fn generate(dice: &mut Dice<'_>) -> (usize, Roads, Vec<usize>, usize) {
    let n = dice.roll(3..=100_000);
    let roads = if dice.one_in(2) {
        dice.graph(1..=n, 2..=500_000)
    } else {
        // Few roads make long ways, and losing some cuts regions off.
        let mut roads = dice.connected_graph(1..=n, n + n / 4);
        let lost = dice.roll(0..=3);
        roads.truncate(roads.len().saturating_sub(lost).max(2));
        roads
    };
    let count = dice.roll(1..=n.min(500));
    (n, roads, dice.distinct(count, 1..=n), dice.roll(1..=n))
}

fn valid(n: i64, roads: Vec<[i64; 2]>, sources: Vec<i64>, destination: i64) -> Validity {
    limit::value("n", n, 3..=100_000)?;
    limit::length("roads", roads.len(), 2..=500_000)?;
    limit::values("roads[i][j]", roads.iter().flatten(), 1..=n)?;
    limit::holds(
        roads.iter().all(|[a, b]| a != b),
        "a road must join two different regions",
        "길은 서로 다른 두 지역을 연결해야 합니다",
    )?;
    limit::distinct("roads", roads.iter().map(|&[a, b]| [a.min(b), a.max(b)]))?;
    limit::length("sources", sources.len(), 1..=500)?;
    limit::values("sources[i]", &sources, 1..=n)?;
    limit::distinct("sources", &sources)?;
    limit::value("destination", destination, 1..=n)
}

fn solve(n: usize, roads: Roads, sources: Vec<usize>, destination: usize) -> Vec<i64> {
    let hops = algorithms::hops(&algorithms::adjacency(n + 1, &roads), destination);
    sources.iter().map(|&source| hops[source].unwrap_or(-1)).collect()
}

fn oracle(n: usize, roads: Roads, sources: Vec<usize>, destination: usize) -> Option<Vec<i64>> {
    if n > 40 {
        return None;
    }
    let arcs = Vec::from_iter(roads.iter().flat_map(|&[a, b]| [[a, b, 1], [b, a, 1]]));
    let time = |source: usize| brute::distances(n + 1, &arcs, source)[destination];
    Some(sources.iter().map(|&source| time(source).map_or(-1, |it| it as i64)).collect())
}
