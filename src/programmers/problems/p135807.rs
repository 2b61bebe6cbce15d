//! The greatest number that divides all the cards of one player and none of the other's.

use crate::programmers::prelude::*;

problem! {
    number: 135807,
    title: "숫자 카드 나누기",
    level: 2,
    signature: int solution(int[] arrayA, int[] arrayB),
    examples: [
        [[10, 17], [5, 20], 0],
        [[10, 20], [5, 17], 10],
        [[14, 35, 119], [18, 30, 102], 7],
    ],
}

const HIGHEST: i64 = 100_000_000;

fn generate(dice: &mut Dice<'_>) -> (Vec<i64>, Vec<i64>) {
    let count = dice.roll(1..=500_000);
    let mut a = dice.apart(|dice| multiples(dice, count));
    let b = dice.apart(|dice| multiples(dice, count));
    // One card of the other hand is enough to spoil a divisor.
    if dice.one_in(5) {
        a[dice.roll(0..=count - 1)] = dice.pick(&b);
    }
    if dice.one_in(2) { (b, a) } else { (a, b) }
}

fn multiples(dice: &mut Dice<'_>, count: usize) -> Vec<i64> {
    let factor = if dice.one_in(2) { dice.roll(1..=HIGHEST) } else { dice.roll(1..=30) };
    dice.times(count, |dice| factor * dice.roll(1..=HIGHEST / factor))
}

fn valid(a: Vec<i64>, b: Vec<i64>) -> Validity {
    limit::length("arrayA", a.len(), 1..=500_000)?;
    limit::same_length("arrayB", b.len(), a.len())?;
    limit::values("arrayA[i]", &a, 1..=HIGHEST)?;
    limit::values("arrayB[i]", &b, 1..=HIGHEST)
}

fn solve(a: Vec<i64>, b: Vec<i64>) -> i64 {
    best(&a, &b).max(best(&b, &a))
}

/// If the greatest common divisor divides a card of the other hand, so does every common divisor.
fn best(own: &[i64], other: &[i64]) -> i64 {
    let divisor = own.iter().fold(0, |divisor, &card| algorithms::gcd(card, divisor));
    if other.iter().any(|card| card % divisor == 0) { 0 } else { divisor }
}

fn oracle(a: Vec<i64>, b: Vec<i64>) -> Option<i64> {
    let highest = a[0].max(b[0]);
    if highest > 10_000 || a.len() > 300 {
        return None;
    }
    let suits = |number: i64, all: &[i64], none: &[i64]| {
        all.iter().all(|it| it % number == 0) && none.iter().all(|it| it % number != 0)
    };
    Some((1..=highest).rev().find(|&it| suits(it, &a, &b) || suits(it, &b, &a)).unwrap_or(0))
}
