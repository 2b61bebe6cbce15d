//! The ways to tile a strip of triangles, some with another on top, with triangles and rhombuses, modulo 10007.

use crate::programmers::prelude::*;

problem! {
    number: 258705,
    title: "산 모양 타일링",
    level: 3,
    signature: int solution(int n, int[] tops),
    examples: [
        [4, [1, 1, 0, 1], 149],
        [2, [0, 1], 11],
        [10, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0], 7704],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (usize, Vec<i64>) {
    let tops = dice.numbers(1..=100_000, 0..=1);
    (tops.len(), tops)
}

fn valid(n: i64, tops: Vec<i64>) -> Validity {
    limit::value("n", n, 1..=100_000)?;
    limit::length("tops", tops.len(), n..=n)?;
    limit::values("tops[i]", &tops, 0..=1)
}

fn solve(_n: usize, tops: Vec<i64>) -> i64 {
    // All the tilings so far, and those whose last triangle is half of a rhombus.
    let (mut all, mut paired) = (1, 0);
    for top in tops {
        (all, paired) = (((3 + top) * all - paired).rem_euclid(10_007), all);
    }
    all
}

/// Puts a tile in every way on the first bare triangle, and counts the ways to each set of covered ones.
fn oracle(n: usize, tops: Vec<i64>) -> Option<u64> {
    if n > 20 {
        return None;
    }
    // Triangle 3i points up, 3i + 1 points down, and 3i + 2 is the one that may be on top of that.
    let (mut triangles, mut tiles) = (vec![3 * n], Vec::new());
    for (at, top) in tops.into_iter().enumerate() {
        let down = 3 * at + 1;
        triangles.extend([down - 1, down]);
        tiles.extend([[down, down - 1], [down, down + 2]]);
        if top == 1 {
            triangles.push(down + 1);
            tiles.push([down, down + 1]);
        }
    }
    triangles.sort();
    tiles.extend(triangles.iter().map(|&it| [it, it]));
    let mut ways = HashMap::from([(0_u64, 1)]);
    for triangle in triangles {
        for (covered, count) in std::mem::take(&mut ways) {
            if covered >> triangle & 1 == 1 {
                *ways.entry(covered).or_default() += count;
                continue;
            }
            for [a, b] in tiles.iter().filter(|tile| tile.contains(&triangle)) {
                let tile = 1 << a | 1 << b;
                if covered & tile == 0 {
                    *ways.entry(covered | tile).or_default() += count;
                }
            }
        }
    }
    Some(ways.values().sum::<u64>() % 10_007)
}
