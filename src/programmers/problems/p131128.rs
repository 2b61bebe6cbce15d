//! The largest number that can be made of the digits that two numbers share.

use crate::programmers::prelude::*;

problem! {
    number: 131128,
    title: "숫자 짝꿍",
    level: 1,
    signature: String solution(String X, String Y),
    examples: [
        ["100", "2345", "-1"],
        ["100", "203045", "0"],
        ["100", "123450", "10"],
        ["12321", "42531", "321"],
        ["5525", "1255", "552"],
    ],
    stops_short: [
        "at most 1,500,000 digits in each number, to keep the search quick",
        "각 수는 1,500,000자리 이하(탐색이 너무 오래 걸리지 않게 하기 위해서입니다)",
    ],
}

fn generate(dice: &mut Dice<'_>) -> (String, String) {
    let length = 2..=dice.limit(3_000_000, 1_500_000) - 1;
    // With these digits, the numbers can share nothing but zeros.
    let [ours, theirs] = if dice.one_in(4) { ["013579", "02468"] } else { [DIGITS; 2] };
    let x = dice.word(1..=1, &ours[1..]) + &dice.word(length.clone(), ours);
    let y = dice.word(1..=1, &theirs[1..]) + &dice.word(length, theirs);
    if dice.one_in(2) { (y, x) } else { (x, y) }
}

fn valid(x: String, y: String) -> Validity {
    limit::word("X", &x, 3..=3_000_000, DIGITS)?;
    limit::word("Y", &y, 3..=3_000_000, DIGITS)?;
    limit::holds(
        !x.starts_with('0') && !y.starts_with('0'),
        "X and Y must not start with 0",
        "X와 Y는 0으로 시작하지 않아야 합니다",
    )
}

fn solve(x: String, y: String) -> String {
    let [in_x, in_y] = [x, y].map(|number| {
        let mut counts = [0; 10];
        number.bytes().for_each(|digit| counts[usize::from(digit - b'0')] += 1);
        counts
    });
    let shared = |digit: usize| digit.to_string().repeat(in_x[digit].min(in_y[digit]));
    let digits = String::from_iter((0..10).rev().map(shared));
    match digits.chars().next() {
        None => "-1".into(),
        Some('0') => "0".into(),
        Some(_) => digits,
    }
}

/// Crosses out a partner in `y` for each digit of `x`.
fn oracle(x: String, mut y: String) -> Option<String> {
    if x.len() > 30 {
        return None;
    }
    let mut paired = Vec::new();
    for digit in x.chars() {
        if let Some(at) = y.find(digit) {
            paired.push(y.remove(at));
        }
    }
    paired.sort();
    Some(String::from_iter(paired.iter().rev()).parse::<i128>().unwrap_or(-1).to_string())
}
