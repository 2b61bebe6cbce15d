//! In how many ways some numbers can be added or subtracted to make a target.

use crate::programmers::prelude::*;

problem! {
    number: 43165,
    title: "타겟 넘버",
    level: 2,
    signature: int solution(int[] numbers, int target),
    examples: [
        [[1, 1, 1, 1, 1], 3, 5],
        [[4, 1, 2, 1], 4, 2],
    ],
    traps: {
        always_adds_the_first: [
            "always adds the first number, and never subtracts it",
            "첫 번째 수를 항상 더하기만 하고 빼는 경우는 세지 않습니다",
        ],
        gives_up_above_the_target: [
            "gives up once the sum exceeds the target, though later numbers could lower it",
            "뒤의 수를 빼서 줄일 수 있는데도 합이 타겟 넘버를 넘으면 탐색을 멈춥니다",
        ],
        counts_too_early: [
            "counts a way as soon as the sum is the target, before every number is used",
            "수를 모두 쓰기 전이라도 합이 타겟 넘버와 같아지면 바로 한 가지 방법으로 셉니다",
        ],
    },
}

fn generate(dice: &mut Dice<'_>) -> (Vec<i64>, i64) {
    let highest = dice.roll(1..=50);
    let numbers = dice.numbers(2..=20, 1..=highest);
    if dice.one_in(5) {
        return (numbers, dice.roll(1..=1000));
    }
    let sum: i64 = numbers.iter().map(|&it| if dice.one_in(2) { -it } else { it }).sum();
    (numbers, sum.abs().max(1))
}

fn valid(numbers: Vec<i64>, target: i64) -> Validity {
    limit::length("numbers", numbers.len(), 2..=20)?;
    limit::values("numbers[i]", &numbers, 1..=50)?;
    limit::value("target", target, 1..=1000)
}

fn solve(numbers: Vec<i64>, target: i64) -> i64 {
    ways(&numbers, target, &|_| true)
}

/// The ways to the target on which every sum so far is allowed.
fn ways(numbers: &[i64], target: i64, is_allowed: &dyn Fn(i64) -> bool) -> i64 {
    let mut counts = HashMap::from([(0, 1)]);
    for number in numbers {
        for (sum, count) in std::mem::take(&mut counts) {
            if is_allowed(sum) {
                *counts.entry(sum + number).or_insert(0) += count;
                *counts.entry(sum - number).or_insert(0) += count;
            }
        }
    }
    counts.get(&target).copied().unwrap_or(0)
}

fn oracle(numbers: Vec<i64>, target: i64) -> Option<usize> {
    if numbers.len() > 8 {
        return None;
    }
    let sum = |signs: &[i64]| signs.iter().zip(&numbers).map(|(sign, it)| sign * it).sum::<i64>();
    Some(brute::sequences(&[1, -1], numbers.len()).iter().filter(|it| sum(it) == target).count())
}

fn always_adds_the_first(numbers: Vec<i64>, target: i64) -> i64 {
    ways(&numbers[1..], target - numbers[0], &|_| true)
}

fn gives_up_above_the_target(numbers: Vec<i64>, target: i64) -> i64 {
    ways(&numbers, target, &|sum| sum <= target)
}

fn counts_too_early(numbers: Vec<i64>, target: i64) -> i64 {
    (1..=numbers.len()).map(|used| ways(&numbers[..used], target, &|sum| sum != target)).sum()
}
