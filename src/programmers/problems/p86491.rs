//! The area of the smallest wallet that holds every card, where a card may be turned.

use crate::programmers::prelude::*;

problem! {
    number: 86491,
    title: "최소직사각형",
    level: 1,
    signature: int solution(int[][] sizes),
    examples: [
        [[[60, 50], [30, 70], [60, 30], [80, 40]], 4000],
        [[[10, 7], [12, 3], [8, 15], [14, 7], [5, 15]], 120],
        [[[14, 4], [19, 6], [6, 16], [18, 7], [7, 11]], 133],
    ],
    traps: {
        never_turns: [
            "never turns a card",
            "명함을 회전하지 않습니다",
        ],
        largest_card: [
            "returns the area of the largest card, which another card may not fit in",
            "다른 명함이 들어가는지 따지지 않고 가장 넓은 명함의 넓이를 반환합니다",
        ],
    },
}

type Sizes = Vec<[i64; 2]>;

fn generate(dice: &mut Dice<'_>) -> Sizes {
    dice.list(1..=10_000, |dice| [dice.roll(1..=1000), dice.roll(1..=1000)])
}

fn valid(sizes: Sizes) -> Validity {
    limit::length("sizes", sizes.len(), 1..=10_000)?;
    limit::values("sizes[i][j]", sizes.iter().flatten(), 1..=1000)
}

fn solve(sizes: Sizes) -> i64 {
    never_turns(sizes.iter().map(|&[w, h]| [w.max(h), w.min(h)]).collect())
}

/// Tries every way to turn the cards.
fn oracle(sizes: Sizes) -> Option<i64> {
    if sizes.len() > 7 {
        return None;
    }
    let area = |turns: &Vec<usize>| {
        let (mut width, mut height) = (0, 0);
        for (card, &turn) in sizes.iter().zip(turns) {
            width = width.max(card[turn]);
            height = height.max(card[1 - turn]);
        }
        width * height
    };
    brute::sequences(&[0, 1], sizes.len()).iter().map(area).min()
}

fn never_turns(sizes: Sizes) -> i64 {
    let longest = |side: usize| sizes.iter().map(|card| card[side]).max().unwrap_or(0);
    longest(0) * longest(1)
}

fn largest_card(sizes: Sizes) -> i64 {
    sizes.iter().map(|[w, h]| w * h).max().unwrap_or(0)
}
