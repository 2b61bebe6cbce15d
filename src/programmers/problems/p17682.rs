//! The total score of three darts, each with a power and perhaps a prize or a penalty.

use crate::programmers::prelude::*;

problem! {
    number: 17682,
    title: "[1차] 다트 게임",
    level: 1,
    signature: int solution(String dartResult),
    examples: [
        ["1S2D*3T", 37],
        ["1D2S#10S", 9],
        ["1D2S0T", 3],
        ["1S*2T*3S", 23],
        ["1D#2S*3S", 5],
        ["1T2D3D#", -4],
        ["1D2S3T*", 59],
    ],
}

fn generate(dice: &mut Dice<'_>) -> String {
    let darts = dice.times(3, |dice| {
        let points = if dice.one_in(6) { 10 } else { dice.roll(0..=10) };
        let bonus = dice.pick(&["S", "D", "T"]);
        format!("{points}{bonus}{}", dice.pick(&["", "*", "#"]))
    });
    darts.concat()
}

fn valid(dart_result: String) -> Validity {
    limit::holds(
        without_dart(&dart_result).and_then(without_dart).and_then(without_dart) == Some(""),
        "dartResult must be three darts, each a score from 0 to 10, then S, D or T, then perhaps * or #",
        "dartResult는 점수(0~10), 보너스(S, D, T), 옵션(*, #, 생략 가능) 순서로 된 3세트여야 합니다",
    )
}

/// What follows the dart that the text starts with.
fn without_dart(text: &str) -> Option<&str> {
    let rest = text.strip_prefix("10").or(text.strip_prefix(|it| DIGITS.contains(it)))?;
    let rest = rest.strip_prefix(['S', 'D', 'T'])?;
    Some(rest.strip_prefix(['*', '#']).unwrap_or(rest))
}

fn solve(dart_result: String) -> i64 {
    let (mut scores, mut points) = (Vec::<i64>::new(), 0);
    for sign in dart_result.bytes() {
        match sign {
            b'S' => scores.push(points),
            b'D' => scores.push(points * points),
            b'T' => scores.push(points * points * points),
            b'*' => scores.iter_mut().rev().take(2).for_each(|it| *it *= 2),
            b'#' => scores.iter_mut().rev().take(1).for_each(|it| *it *= -1),
            _ => {}
        }
        points = if sign.is_ascii_digit() { 10 * points + i64::from(sign - b'0') } else { 0 };
    }
    scores.iter().sum()
}

/// Scores each dart by itself, from its own marks and those of the next.
fn oracle(dart_result: String) -> Option<i64> {
    let numbers = dart_result.split(|it| !DIGITS.contains(it)).flat_map(str::parse::<i64>);
    let mut marks = Vec::from_iter(dart_result.split(|it| DIGITS.contains(it)));
    marks.retain(|it| !it.is_empty());
    let mut total = 0;
    for (at, points) in numbers.enumerate() {
        let power = 1 + "SDT".find(&marks[at][..1])? as u32;
        let stars = marks[at..].iter().take(2).filter(|it| it.ends_with('*')).count();
        let sign = if marks[at].ends_with('#') { -1 } else { 1 };
        total += sign * points.pow(power) * (1 << stars);
    }
    Some(total)
}
