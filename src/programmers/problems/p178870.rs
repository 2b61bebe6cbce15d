//! The shortest stretch of a sorted list that has a given sum, and the first of those.

use crate::programmers::prelude::*;

problem! {
    number: 178870,
    title: "연속된 부분 수열의 합",
    level: 2,
    signature: int[] solution(int[] sequence, int k),
    examples: [
        [[1, 2, 3, 4, 5], 7, [2, 3]],
        [[1, 1, 1, 2, 3, 4, 5], 5, [6, 6]],
        [[2, 2, 2, 2, 2], 6, [0, 2]],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (Vec<i64>, i64) {
    let mut sequence = dice.numbers(5..=1_000_000, 1..=1000);
    sequence.sort();
    let last = sequence.len() - 1;
    let [start, end] = if dice.one_in(10) { [0, last] } else { dice.interval(0..=last) };
    let k = sequence[start..=end].iter().sum();
    // Any five numbers reach the lowest k.
    let k = if k < 5 { sequence[..5].iter().sum() } else { k };
    (sequence, k)
}

fn valid(sequence: Vec<i64>, k: i64) -> Validity {
    limit::length("sequence", sequence.len(), 5..=1_000_000)?;
    limit::values("sequence[i]", &sequence, 1..=1000)?;
    limit::holds(
        sequence.is_sorted(),
        "sequence must never decrease",
        "sequence는 비내림차순으로 정렬되어 있어야 합니다",
    )?;
    limit::value("k", k, 5..=1_000_000_000)?;
    limit::holds(
        solve(sequence, k).is_some(),
        "some consecutive numbers of sequence must add up to k",
        "합이 k인 연속된 부분 수열이 있어야 합니다",
    )
}

fn solve(sequence: Vec<i64>, k: i64) -> Option<[usize; 2]> {
    let (mut best, mut start, mut sum) = (None, 0, 0);
    for (end, number) in sequence.iter().enumerate() {
        sum += number;
        while sum > k {
            sum -= sequence[start];
            start += 1;
        }
        if sum == k && best.is_none_or(|[first, last]: [usize; 2]| end - start < last - first) {
            best = Some([start, end]);
        }
    }
    best
}

fn oracle(sequence: Vec<i64>, k: i64) -> Option<[usize; 2]> {
    if sequence.len() > 60 {
        return None;
    }
    (1..=sequence.len()).find_map(|length| {
        let start = sequence.windows(length).position(|it| it.iter().sum::<i64>() == k)?;
        Some([start, start + length - 1])
    })
}
