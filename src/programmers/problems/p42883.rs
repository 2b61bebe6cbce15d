//! The largest number that is left when k digits of a number are removed.

use crate::programmers::prelude::*;

problem! {
    number: 42883,
    title: "큰 수 만들기",
    level: 2,
    signature: String solution(String number, int k),
    examples: [
        ["1924", 2, "94"],
        ["1231234", 3, "3234"],
        ["4177252841", 4, "775841"],
    ],
    traps: {
        removes_too_few: [
            "removes a digit only when a larger one follows, so it can end with fewer than k removed",
            "뒤에 더 큰 숫자가 나올 때만 지워서 k개를 다 지우지 못한 채 끝날 수 있습니다",
        ],
        removes_the_smallest: [
            "removes the k smallest digits, wherever they are",
            "위치와 상관없이 가장 작은 숫자 k개를 지웁니다",
        ],
    },
}

fn generate(dice: &mut Dice<'_>) -> (String, usize) {
    let number = dice.word(1..=1, &DIGITS[1..]) + &dice.word(1..=999_999, DIGITS);
    let k = dice.roll(1..=number.len() - 1);
    (number, k)
}

fn valid(number: String, k: i64) -> Validity {
    limit::word("number", &number, 2..=1_000_000, DIGITS)?;
    limit::holds(
        !number.starts_with('0'),
        "number must not start with 0",
        "number의 첫 자리는 0이 아니어야 합니다",
    )?;
    limit::value("k", k, 1..=number.len() as i64 - 1)
}

fn solve(number: String, k: usize) -> String {
    let length = number.len() - k;
    removes_too_few(number, k)[..length].to_owned()
}

fn oracle(number: String, k: usize) -> Option<String> {
    if number.len() > 8 {
        return None;
    }
    let choices = brute::subsets(&Vec::from_iter(number.chars()));
    choices.iter().filter(|kept| kept.len() + k == number.len()).max().map(String::from_iter)
}

fn removes_too_few(number: String, mut k: usize) -> String {
    let mut kept = String::new();
    for digit in number.chars() {
        while k > 0 && kept.ends_with(|last| last < digit) {
            kept.pop();
            k -= 1;
        }
        kept.push(digit);
    }
    kept
}

fn removes_the_smallest(mut number: String, mut k: usize) -> String {
    for digit in DIGITS.chars() {
        let before = number.len();
        number = number.replacen(digit, "", k);
        k -= before - number.len();
    }
    number
}
