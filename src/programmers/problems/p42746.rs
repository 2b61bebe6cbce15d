//! The largest number that some numbers make when they are written one after another.

use crate::programmers::prelude::*;

problem! {
    number: 42746,
    title: "가장 큰 수",
    level: 2,
    signature: String solution(int[] numbers),
    examples: [
        [[6, 10, 2], "6210"],
        [[3, 30, 34, 5, 9], "9534330"],
    ],
    traps: {
        keeps_zeros: [
            "returns a row of zeros instead of \"0\" when every number is 0",
            "모든 수가 0일 때 \"0\" 대신 0을 여러 개 이어 붙여 반환합니다",
        ],
        sorts_as_text: [
            "sorts the numbers as plain text, which puts 30 before 3",
            "수를 단순히 문자열 순서로 정렬해서 30을 3보다 앞에 둡니다",
        ],
        pads_with_last_digit: [
            "compares the numbers after padding each with its last digit",
            "각 수의 뒤를 마지막 자리 숫자로 채운 다음 비교합니다",
        ],
    },
}

fn generate(dice: &mut Dice<'_>) -> Vec<i64> {
    dice.numbers(1..=100_000, 0..=1000)
}

fn valid(numbers: Vec<i64>) -> Validity {
    limit::length("numbers", numbers.len(), 1..=100_000)?;
    limit::values("numbers[i]", &numbers, 0..=1000)
}

fn solve(numbers: Vec<i64>) -> String {
    without_zeros(keeps_zeros(numbers))
}

/// Writes the numbers one after another, those with the highest key first.
fn joined_by(numbers: &[i64], key: fn(&str) -> String) -> String {
    let counts = algorithms::counts(numbers).into_iter();
    let mut runs = Vec::from_iter(counts.map(|(number, count)| (number.to_string(), count)));
    runs.sort_by_cached_key(|(text, _)| (Reverse(key(text)), text.len()));
    runs.into_iter().map(|(text, count)| text.repeat(count as usize)).collect()
}

fn without_zeros(digits: String) -> String {
    if digits.starts_with('0') { "0".into() } else { digits }
}

fn oracle(numbers: Vec<i64>) -> Option<String> {
    if numbers.len() > 5 {
        return None;
    }
    let value =
        |order: &Vec<i64>| String::from_iter(order.iter().map(i64::to_string)).parse::<u128>();
    brute::orders(&numbers).iter().flat_map(value).max().map(|best| best.to_string())
}

fn keeps_zeros(numbers: Vec<i64>) -> String {
    // Twelve digits are a whole number of repeats of any length up to four.
    joined_by(&numbers, |text| text.repeat(12 / text.len()))
}

fn sorts_as_text(numbers: Vec<i64>) -> String {
    without_zeros(joined_by(&numbers, str::to_owned))
}

fn pads_with_last_digit(numbers: Vec<i64>) -> String {
    let padded = |text: &str| text.to_owned() + &text[text.len() - 1..].repeat(4 - text.len());
    without_zeros(joined_by(&numbers, padded))
}
