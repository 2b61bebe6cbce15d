//! The most dungeons that a player can explore, where each needs some stamina to enter and uses some up.

use crate::programmers::prelude::*;

problem! {
    number: 87946,
    title: "피로도",
    level: 2,
    signature: int solution(int k, int[][] dungeons),
    examples: [
        [80, [[80, 20], [50, 40], [30, 10]], 3],
    ],
    traps: {
        cheapest_first: [
            "tries only one order, with the dungeons that use up the least first",
            "소모 피로도가 작은 던전부터 탐험하는 순서 하나만 확인합니다",
        ],
        widest_margin_first: [
            "sorts the dungeons by what they need minus what they use up, and enters each one that it can",
            "최소 필요 피로도와 소모 피로도의 차가 큰 순서로 정렬한 뒤, 들어갈 수 있는 던전은 모두 탐험합니다",
        ],
        never_reorders: [
            "chooses which dungeons to skip, but keeps them in the given order",
            "어느 던전을 건너뛸지만 고르고, 탐험하는 순서는 바꾸지 않습니다",
        ],
    },
}

type Dungeons = Vec<[i64; 2]>;

fn generate(dice: &mut Dice<'_>) -> (i64, Dungeons) {
    let dungeons = dice.list(1..=8, |dice| {
        let [cost, need] = dice.interval(1..=1000);
        [need, cost]
    });
    if dice.one_in(4) {
        return (dice.roll(1..=5000), dungeons);
    }
    // Just enough, or one too little, to enter a dungeon after paying for some.
    let [need, _] = dice.pick(&dungeons);
    let paid: i64 = dungeons.iter().map(|[_, cost]| cost * dice.roll(0..=1)).sum();
    ((need + paid - i64::from(dice.one_in(4))).clamp(1, 5000), dungeons)
}

fn valid(k: i64, dungeons: Dungeons) -> Validity {
    limit::value("k", k, 1..=5000)?;
    limit::length("dungeons", dungeons.len(), 1..=8)?;
    limit::values("dungeons[i][j]", dungeons.iter().flatten(), 1..=1000)?;
    limit::holds(
        dungeons.iter().all(|[need, cost]| need >= cost),
        "dungeons[i][0] must be at least dungeons[i][1]",
        "dungeons[i][0]은 dungeons[i][1] 이상이어야 합니다",
    )
}

/// Whichever dungeons are chosen, they are best explored with the widest margin first.
fn solve(k: i64, mut dungeons: Dungeons) -> usize {
    dungeons.sort_by_key(|[need, cost]| cost - need);
    never_reorders(k, dungeons)
}

fn oracle(k: i64, dungeons: Dungeons) -> Option<usize> {
    (dungeons.len() <= 6).then(|| most_from(k, &dungeons))
}

fn most_from(stamina: i64, dungeons: &[[i64; 2]]) -> usize {
    let mut most = 0;
    for (at, &[need, cost]) in dungeons.iter().enumerate() {
        if stamina >= need {
            let others = [&dungeons[..at], &dungeons[at + 1..]].concat();
            most = most.max(1 + most_from(stamina - cost, &others));
        }
    }
    most
}

fn never_reorders(k: i64, dungeons: Dungeons) -> usize {
    // The most stamina that can be left after so many dungeons.
    let mut left = vec![-1; dungeons.len() + 1];
    left[0] = k;
    for &[need, cost] in &dungeons {
        for count in (0..dungeons.len()).rev() {
            if left[count] >= need {
                left[count + 1] = left[count + 1].max(left[count] - cost);
            }
        }
    }
    left.iter().rposition(|&it| it >= 0).unwrap_or(0)
}

fn cheapest_first(k: i64, mut dungeons: Dungeons) -> usize {
    dungeons.sort_by_key(|&[_, cost]| cost);
    entered(k, dungeons)
}

fn widest_margin_first(k: i64, mut dungeons: Dungeons) -> usize {
    dungeons.sort_by_key(|&[need, cost]| (cost - need, cost));
    entered(k, dungeons)
}

fn entered(mut stamina: i64, dungeons: Dungeons) -> usize {
    let mut count = 0;
    for [need, cost] in dungeons {
        if stamina >= need {
            stamina -= cost;
            count += 1;
        }
    }
    count
}
