//! How many cuts of a row of toppings leave equally many kinds on both sides.

use crate::programmers::prelude::*;

problem! {
    number: 132265,
    title: "롤케이크 자르기",
    level: 2,
    signature: int solution(int[] topping),
    examples: [
        [[1, 2, 1, 3, 1, 4, 1, 2], 2],
        [[1, 2, 3, 1, 4], 0],
    ],
}

fn generate(dice: &mut Dice<'_>) -> Vec<i64> {
    if dice.one_in(2) {
        return dice.numbers(1..=1_000_000, 1..=10_000);
    }
    // Few kinds give many fair cuts.
    let pool = dice.numbers(1..=30, 1..=10_000);
    dice.list(1..=1_000_000, |dice| dice.pick(&pool))
}

fn valid(topping: Vec<i64>) -> Validity {
    limit::length("topping", topping.len(), 1..=1_000_000)?;
    limit::values("topping[i]", &topping, 1..=10_000)
}

fn solve(topping: Vec<usize>) -> usize {
    let mut last = vec![0; 10_001];
    let mut right = 0;
    for (&kind, place) in topping.iter().zip(1..) {
        right += usize::from(last[kind] == 0);
        last[kind] = place;
    }
    let mut is_on_left = vec![false; 10_001];
    let (mut left, mut fair) = (0, 0);
    for (&kind, place) in topping.iter().zip(1..) {
        left += usize::from(!is_on_left[kind]);
        is_on_left[kind] = true;
        right -= usize::from(last[kind] == place);
        fair += usize::from(left == right);
    }
    fair
}

fn oracle(topping: Vec<usize>) -> Option<usize> {
    if topping.len() > 40 {
        return None;
    }
    let kinds = |piece: &[usize]| piece.iter().collect::<HashSet<_>>().len();
    Some((1..topping.len()).filter(|&cut| kinds(&topping[..cut]) == kinds(&topping[cut..])).count())
}
