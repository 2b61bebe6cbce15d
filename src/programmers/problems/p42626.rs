//! How often the two mildest foods must be mixed until every food is hot enough.

use crate::programmers::prelude::*;

problem! {
    number: 42626,
    title: "더 맵게",
    level: 2,
    signature: int solution(int[] scoville, int K),
    examples: [
        [[1, 2, 3, 9, 10, 12], 7, 2],
    ],
    stops_short: [
        "K at most 300,000,000, since accepted solutions keep a mix in a 32-bit integer",
        "K는 300,000,000 이하(통과한 풀이들이 섞은 값을 32비트 정수에 담습니다)",
    ],
    traps: {
        gives_up_at_one_food: [
            "returns -1 whenever one food is left, even if that food is hot enough",
            "음식이 하나만 남으면 그 음식이 K 이상이어도 -1을 반환합니다",
        ],
        mixes_before_checking: [
            "mixes once before it checks whether every food is already hot enough",
            "처음부터 모든 음식이 K 이상인지 확인하지 않고 일단 한 번 섞습니다",
        ],
        wants_more_than_k: [
            "goes on mixing when the mildest food is exactly K",
            "가장 맵지 않은 음식이 정확히 K일 때도 계속 섞습니다",
        ],
    },
}

fn generate(dice: &mut Dice<'_>) -> (Vec<i64>, i64) {
    let scoville = dice.numbers(2..=1_000_000, 0..=1_000_000);
    // A mix is below 7 K, or else is made of a food of the list, so the lower limit keeps it in an int.
    let highest = dice.limit(1_000_000_000, 300_000_000);
    let k = match dice.roll(0..=2) {
        0 => dice.roll(0..=highest),
        1 => dice.pick(&scoville) + dice.roll(0..=1),
        _ => dice.pick(&scoville) + 2 * dice.pick(&scoville),
    };
    (scoville, k)
}

fn valid(scoville: Vec<i64>, k: i64) -> Validity {
    limit::length("scoville", scoville.len(), 2..=1_000_000)?;
    limit::values("scoville[i]", &scoville, 0..=1_000_000)?;
    limit::value("K", k, 0..=1_000_000_000)
}

fn solve(scoville: Vec<i64>, k: i64) -> i64 {
    let mut foods = BinaryHeap::from_iter(scoville.into_iter().map(Reverse));
    let mut mixes = 0;
    while let Some(Reverse(mildest)) = foods.pop().filter(|it| it.0 < k) {
        let Some(Reverse(second)) = foods.pop() else { return -1 };
        foods.push(Reverse(mildest + 2 * second));
        mixes += 1;
    }
    mixes
}

fn oracle(mut scoville: Vec<i64>, k: i64) -> Option<i64> {
    if scoville.len() > 200 {
        return None;
    }
    for mixes in 0..scoville.len() as i64 {
        if scoville.iter().all(|&it| it >= k) {
            return Some(mixes);
        }
        if scoville.len() > 1 {
            scoville.sort();
            let mildest = scoville.remove(0);
            scoville[0] = mildest + 2 * scoville[0];
        }
    }
    Some(-1)
}

fn gives_up_at_one_food(scoville: Vec<i64>, k: i64) -> i64 {
    let most = scoville.len() as i64 - 1;
    let mixes = solve(scoville, k);
    if mixes == most { -1 } else { mixes }
}

fn mixes_before_checking(scoville: Vec<i64>, k: i64) -> i64 {
    let mixes = solve(scoville, k);
    if mixes == 0 { 1 } else { mixes }
}

fn wants_more_than_k(scoville: Vec<i64>, k: i64) -> i64 {
    solve(scoville, k + 1)
}
