//! Where an archer must put his arrows to beat a rival's by the most points.

use crate::programmers::prelude::*;

problem! {
    number: 92342,
    title: "양궁대회",
    level: 2,
    signature: int[] solution(int n, int[] info),
    examples: [
        [5, [2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0], [0, 2, 2, 0, 1, 0, 0, 0, 0, 0, 0]],
        [1, [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [-1]],
        [9, [0, 0, 1, 2, 0, 1, 1, 1, 1, 1, 1], [1, 1, 2, 0, 1, 2, 2, 0, 0, 0, 0]],
        [10, [0, 0, 0, 0, 0, 0, 0, 0, 3, 4, 3], [1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 2]],
    ],
}

type Hits = [i64; 11];

fn generate(dice: &mut Dice<'_>) -> (i64, Hits) {
    let n = dice.roll(1..=10);
    // Only a rival who hits the high rings is hard to beat.
    let last_ring = if dice.one_in(3) { n as usize / 2 } else { 10 };
    let mut info = [0; 11];
    for _ in 0..n {
        info[dice.roll(0..=last_ring)] += 1;
    }
    (n, info)
}

fn valid(n: i64, info: Hits) -> Validity {
    limit::value("n", n, 1..=10)?;
    limit::values("info[i]", info, 0..=n)?;
    limit::value("sum(info)", info.iter().sum(), n..=n)
}

/// Wins each choice of rings by one arrow, and puts the spare arrows in the ring worth nothing.
fn solve(n: i64, info: Hits) -> Vec<i64> {
    let mut best = (0, [0; 11]);
    for won in 0..1 << 10 {
        let (mut lead, mut by_points) = (0, [0; 11]);
        for points in 1..=10 {
            if won >> (points - 1) & 1 == 1 {
                by_points[points] = info[10 - points] + 1;
                lead += points as i64;
            } else if info[10 - points] > 0 {
                lead -= points as i64;
            }
        }
        by_points[0] = n - by_points.iter().sum::<i64>();
        if by_points[0] >= 0 {
            best = best.max((lead, by_points));
        }
    }
    if best.0 > 0 { best.1.into_iter().rev().collect() } else { vec![-1] }
}

fn oracle(n: i64, info: Hits) -> Option<Vec<i64>> {
    if n > 7 {
        return None;
    }
    let (mut lead, mut answer) = (0, vec![-1]);
    each_way(&mut [0; 11], 10, n, &mut |hits| {
        let mut own = 0;
        for ring in (0..11).filter(|&ring| hits[ring] + info[ring] > 0) {
            let points = 10 - ring as i64;
            own += if hits[ring] > info[ring] { points } else { -points };
        }
        if own > lead {
            (lead, answer) = (own, hits.to_vec());
        }
    });
    Some(answer)
}

/// Every way to shoot the arrows at the rings up to this one. Those with more in the lower scores come first.
fn each_way(hits: &mut Hits, ring: usize, arrows: i64, visit: &mut dyn FnMut(&Hits)) {
    if ring == 0 {
        hits[0] = arrows;
        return visit(hits);
    }
    for here in (0..=arrows).rev() {
        hits[ring] = here;
        each_way(hits, ring - 1, arrows - here, visit);
    }
}
