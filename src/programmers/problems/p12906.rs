//! A list of digits with each run of equal ones cut down to one.

use crate::programmers::prelude::*;

problem! {
    number: 12906,
    title: "같은 숫자는 싫어",
    level: 1,
    signature: int[] solution(int[] arr),
    examples: [
        [[1, 1, 3, 3, 0, 1, 1], [1, 3, 0, 1]],
        [[4, 4, 4, 3, 3], [4, 3]],
    ],
    traps: {
        starts_from_zero: [
            "starts with 0 as the previous number, so it loses a 0 at the front",
            "직전 숫자의 초깃값을 0으로 두어서 맨 앞의 0을 빠뜨립니다",
        ],
        wraps_around: [
            "compares the first number with the last, as arr[i - 1] does in Python when i is 0",
            "Python에서 i가 0일 때의 arr[i - 1]처럼 첫 번째 숫자를 마지막 숫자와 비교합니다",
        ],
        keeps_each_once: [
            "removes every repeat of a number, even one that is not next to it",
            "연속하지 않은 중복까지 모두 제거합니다",
        ],
    },
}

fn generate(dice: &mut Dice<'_>) -> Vec<i64> {
    dice.numbers(1..=1_000_000, 0..=9)
}

fn valid(arr: Vec<i64>) -> Validity {
    limit::length("arr", arr.len(), 1..=1_000_000)?;
    limit::values("arr[i]", &arr, 0..=9)
}

fn solve(mut arr: Vec<i64>) -> Vec<i64> {
    arr.dedup();
    arr
}

fn oracle(arr: Vec<i64>) -> Option<Vec<i64>> {
    let firsts = (0..arr.len()).filter(|&at| at == 0 || arr[at] != arr[at - 1]);
    Some(firsts.map(|at| arr[at]).collect())
}

fn without_leading(digit: i64, arr: Vec<i64>) -> Vec<i64> {
    solve(arr).into_iter().skip_while(|&it| it == digit).collect()
}

fn starts_from_zero(arr: Vec<i64>) -> Vec<i64> {
    without_leading(0, arr)
}

fn wraps_around(arr: Vec<i64>) -> Vec<i64> {
    without_leading(arr[arr.len() - 1], arr)
}

fn keeps_each_once(mut arr: Vec<i64>) -> Vec<i64> {
    let mut seen = HashSet::new();
    arr.retain(|&it| seen.insert(it));
    arr
}
