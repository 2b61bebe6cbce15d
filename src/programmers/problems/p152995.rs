//! The first employee's rank by total score, among those whom nobody beats in both scores.

use crate::programmers::prelude::*;

problem! {
    number: 152995,
    title: "인사고과",
    level: 3,
    signature: int solution(int[][] scores),
    examples: [
        [[[2, 2], [1, 4], [3, 2], [3, 2], [2, 1]], 4],
    ],
}

type Scores = Vec<[i64; 2]>;

fn generate(dice: &mut Dice<'_>) -> Scores {
    let mut scores =
        dice.list(1..=100_000, |dice| [dice.roll(0..=100_000), dice.roll(0..=100_000)]);
    // Where one score falls as the other rises, few employees are beaten.
    if dice.one_in(3) {
        for [a, b] in &mut scores {
            *b = (100_000 - *a + dice.roll(0..=3)).min(100_000);
        }
    }
    // Otherwise the answer is nearly always -1.
    if !dice.one_in(4) {
        let first = scores[0];
        for other in scores.iter_mut().filter(|[a, b]| *a > first[0] && *b > first[1]) {
            let side = dice.roll(0..=1);
            other[side] = (first[side] - dice.roll(0..=2)).max(0);
        }
    }
    scores
}

fn valid(scores: Scores) -> Validity {
    limit::length("scores", scores.len(), 1..=100_000)?;
    limit::column("scores", &scores, 0, 0..=100_000)?;
    limit::column("scores", &scores, 1, 0..=100_000)
}

fn solve(mut scores: Scores) -> i64 {
    let first = scores[0];
    // In this order, an earlier and higher second score comes with a higher first one.
    scores.sort_by_key(|&[a, b]| (-a, b));
    let (mut highest, mut rank) = (0, 1);
    for [a, b] in scores {
        if b >= highest {
            highest = b;
            rank += i64::from(a + b > first[0] + first[1]);
        } else if [a, b] == first {
            return -1;
        }
    }
    rank
}

fn oracle(scores: Scores) -> Option<i64> {
    if scores.len() > 200 {
        return None;
    }
    let mut paid = Vec::from_iter(0..scores.len());
    paid.retain(|&at| !scores.iter().any(|&[a, b]| scores[at][0] < a && scores[at][1] < b));
    // The sort is stable, so the first employee leads those with the same total.
    paid.sort_by_key(|&at| Reverse(scores[at][0] + scores[at][1]));
    Some(paid.iter().position(|&at| at == 0).map_or(-1, |place| place as i64 + 1))
}
