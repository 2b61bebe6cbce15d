//! How many burgers are taken off a growing pile, each as soon as its top is bread, greens, meat and bread.

use crate::programmers::prelude::*;

problem! {
    number: 133502,
    title: "햄버거 만들기",
    level: 1,
    signature: int solution(int[] ingredient),
    examples: [
        [[2, 1, 1, 2, 3, 1, 2, 3, 1], 2],
        [[1, 3, 2, 1, 2, 1, 3, 1, 2], 0],
    ],
}

fn generate(dice: &mut Dice<'_>) -> Vec<i64> {
    // Burgers start inside one another, with stray ingredients between.
    let has_strays = dice.roll(0..=2) > 0;
    let mut awaited = Vec::new();
    dice.list(1..=1_000_000, |dice| {
        if has_strays && dice.one_in(4) {
            return dice.roll(1..=3);
        }
        if dice.one_in(5) || awaited.is_empty() {
            awaited.extend([1, 3, 2, 1]);
        }
        awaited.pop().unwrap_or(1)
    })
}

fn valid(ingredient: Vec<i64>) -> Validity {
    limit::length("ingredient", ingredient.len(), 1..=1_000_000)?;
    limit::values("ingredient[i]", &ingredient, 1..=3)
}

fn solve(ingredient: Vec<i64>) -> usize {
    let mut pile = Vec::new();
    for &item in &ingredient {
        pile.push(item);
        if pile.ends_with(&[1, 2, 3, 1]) {
            pile.truncate(pile.len() - 4);
        }
    }
    (ingredient.len() - pile.len()) / 4
}

/// Takes out the first burger of the whole list, again and again.
fn oracle(mut ingredient: Vec<i64>) -> Option<usize> {
    if ingredient.len() > 300 {
        return None;
    }
    let mut burgers = 0;
    while let Some(at) = ingredient.windows(4).position(|it| it == [1, 2, 3, 1]) {
        ingredient.drain(at..at + 4);
        burgers += 1;
    }
    Some(burgers)
}
