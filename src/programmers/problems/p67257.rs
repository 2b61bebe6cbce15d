//! The greatest absolute value of an expression under any order of precedence of its three operators.

use crate::programmers::prelude::*;

problem! {
    number: 67257,
    title: "수식 최대화",
    level: 2,
    signature: long solution(String expression),
    examples: [
        ["100-200*300-500+20", 60420],
        ["50*6-3*2", 300],
    ],
}

const OPERATORS: [char; 3] = ['+', '-', '*'];

fn generate(dice: &mut Dice<'_>) -> String {
    let highest = dice.pick(&[9, 99, 999]);
    let mut expression = dice.roll(0..=highest).to_string();
    for _ in 0..dice.roll(1..=49) {
        let longer = format!("{expression}{}{}", dice.pick(&OPERATORS), dice.roll(0..=highest));
        if longer.len() <= 100 && solve(longer.clone()).is_some() {
            expression = longer;
        }
    }
    expression
}

fn valid(expression: String) -> Validity {
    limit::word("expression", &expression, 3..=100, "0123456789+-*")?;
    let is_operand =
        |text: &str| text.parse::<u16>().is_ok_and(|it| it <= 999 && it.to_string() == text);
    limit::holds(
        expression.contains(OPERATORS) && expression.split(OPERATORS).all(is_operand),
        "expression must be two or more numbers from 0 to 999, without leading zeros, with one operator between each two",
        "expression은 앞에 0을 덧붙이지 않은 0 이상 999 이하의 수 두 개 이상을 연산자 하나씩으로 이은 식이어야 합니다",
    )?;
    limit::holds(
        solve(expression).is_some(),
        "under every order of precedence, every value on the way must be at most 2^63 - 1 in absolute value",
        "어떤 우선순위로 계산해도 중간값과 결괏값의 절댓값이 2^63 - 1 이하여야 합니다",
    )
}

/// `None` if some value is too large, which no valid case has.
fn solve(expression: String) -> Option<i64> {
    let mut best = 0;
    for order in [b"+-*", b"+*-", b"-+*", b"-*+", b"*+-", b"*-+"] {
        best = best.max(value(&expression, order)?.abs());
    }
    Some(best)
}

/// Splits at the operator that binds least, which is the first of `order`.
fn value(text: &str, order: &[u8]) -> Option<i64> {
    let Some((&operator, tighter)) = order.split_first() else { return text.parse().ok() };
    let mut parts = text.split(char::from(operator));
    let mut total = value(parts.next()?, tighter)?;
    for part in parts {
        let apply = match operator {
            b'+' => i64::checked_add,
            b'-' => i64::checked_sub,
            _ => i64::checked_mul,
        };
        total = apply(total, value(part, tighter)?).filter(|&it| it != i64::MIN)?;
    }
    Some(total)
}

/// Works out one operation at a time, as on paper.
fn oracle(expression: String) -> Option<i64> {
    let mut prizes = Vec::new();
    for order in brute::orders(&["+", "-", "*"]) {
        let mut numbers = Vec::from_iter(expression.split(OPERATORS).flat_map(str::parse::<i64>));
        let mut signs = Vec::from_iter(expression.matches(OPERATORS));
        for sign in order {
            while let Some(at) = signs.iter().position(|&it| it == sign) {
                let right = numbers.remove(at + 1);
                match signs.remove(at) {
                    "+" => numbers[at] += right,
                    "-" => numbers[at] -= right,
                    _ => numbers[at] *= right,
                }
            }
        }
        prizes.push(numbers[0].abs());
    }
    prizes.into_iter().max()
}
