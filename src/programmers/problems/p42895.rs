//! The fewest copies of one digit that make a number with the four operations, if eight are enough.

use crate::programmers::prelude::*;

problem! {
    number: 42895,
    title: "N으로 표현",
    level: 3,
    signature: int solution(int N, int number),
    examples: [
        [5, 12, 4],
        [2, 11, 3],
    ],
    traps: {
        only_appends: [
            "only appends one number at a time to an expression, so it never joins two expressions in brackets",
            "수식 뒤에 수를 하나씩 덧붙이기만 해서, 괄호로 묶인 두 수식끼리의 연산을 놓칩니다",
        ],
        starts_at_two: [
            "starts looking at two copies of N, so it misses the case where number is N itself",
            "N을 두 번 쓰는 경우부터 확인해서 number가 N과 같은 경우를 놓칩니다",
        ],
        stops_at_seven: [
            "returns -1 when exactly eight copies of N are needed",
            "N을 정확히 8번 써야 하는 경우에도 -1을 반환합니다",
        ],
    },
}

/// The statement does not say whether a negative quotient is rounded toward zero, as in Java, or down, as in Python.
/// Of all 288,000 cases, the answer depends on that in just these.
const UNCLEAR: [(i64, &[i64]); 7] = [
    (3, &[170, 503, 548, 1670]),
    (4, &[375, 650, 1486]),
    (5, &[699, 762]),
    (6, &[140, 878, 1340]),
    (7, &[996, 1304]),
    (8, &[1115]),
    (9, &[134, 1259]),
];

fn is_unclear(digit: i64, number: i64) -> bool {
    UNCLEAR.iter().any(|(other, numbers)| *other == digit && numbers.contains(&number))
}

fn generate(dice: &mut Dice<'_>) -> (i64, i64) {
    let digit = dice.roll(1..=9);
    // Most large numbers cannot be made, so some are the value of an expression.
    let number = match dice.roll(0..=3) {
        0 => dice.roll(1..=200),
        1 | 2 => {
            let copies = dice.roll(1..=9);
            expression(dice, digit, copies).clamp(1, 32_000)
        }
        _ => dice.roll(1..=32_000),
    };
    (digit, number + i64::from(is_unclear(digit, number)))
}

fn expression(dice: &mut Dice<'_>, digit: i64, copies: usize) -> i64 {
    if copies == 1 || (copies <= 5 && dice.one_in(4)) {
        return repeated(digit, copies);
    }
    let left = dice.roll(1..=copies - 1);
    let (a, b) = (expression(dice, digit, left), expression(dice, digit, copies - left));
    dice.pick(&[a + b, (a - b).abs(), a / b.max(1), a * b])
}

fn repeated(digit: i64, copies: usize) -> i64 {
    (0..copies).fold(0, |number, _| number * 10 + digit)
}

fn valid(digit: i64, number: i64) -> Validity {
    limit::value("N", digit, 1..=9)?;
    limit::value("number", number, 1..=32_000)?;
    limit::holds(
        !is_unclear(digit, number),
        "the answer must not depend on how a negative quotient is rounded, since the statement does not say how",
        "음수의 나눗셈을 어느 쪽으로 버림하든 답이 같아야 합니다. 버림 방향은 문제에 정해져 있지 않습니다",
    )
}

fn solve(digit: i64, number: i64) -> i64 {
    fewest(digit, number, true)
}

fn fewest(digit: i64, number: i64, has_brackets: bool) -> i64 {
    // What each number of copies makes. A negative value makes nothing that its opposite does not.
    let mut made: Vec<Vec<i64>> = vec![Vec::new()];
    for copies in 1..=8 {
        let mut values = vec![repeated(digit, copies)];
        for right in 1..copies {
            let operands = if has_brackets { &made[right][..] } else { &[repeated(digit, right)] };
            for a in &made[copies - right] {
                values.extend(operands.iter().flat_map(|b| [a + b, a - b, a * b, a / b]));
            }
        }
        if values.contains(&number) {
            return copies as i64;
        }
        values.retain(|&value| value > 0);
        values.sort_unstable();
        values.dedup();
        made.push(values);
    }
    -1
}

/// Lists every expression of up to six copies, with negative values and zeros.
fn oracle(digit: i32, number: i32) -> Option<usize> {
    if number > 60 {
        return None;
    }
    (1..=6).find(|&copies| all_values(&digit.to_string().repeat(copies)).contains(&number))
}

fn all_values(digits: &str) -> Vec<i32> {
    let mut values = Vec::from_iter(digits.parse().ok());
    for cut in 1..digits.len() {
        let rights = all_values(&digits[cut..]);
        for left in all_values(&digits[..cut]) {
            for &right in &rights {
                values.extend([left + right, left - right, left * right]);
                values.extend(left.checked_div(right));
            }
        }
    }
    values
}

fn only_appends(digit: i64, number: i64) -> i64 {
    fewest(digit, number, false)
}

fn starts_at_two(digit: i64, number: i64) -> i64 {
    match (digit, number) {
        (1, 1) => 2,
        _ if digit == number => 3,
        _ => solve(digit, number),
    }
}

fn stops_at_seven(digit: i64, number: i64) -> i64 {
    let copies = solve(digit, number);
    if copies == 8 { -1 } else { copies }
}
