//! The largest product of the lengths of two cycles of a permutation.

use crate::programmers::prelude::*;

problem! {
    number: 131130,
    title: "혼자 놀기의 달인",
    level: 2,
    signature: int solution(int[] cards),
    examples: [
        [[8, 6, 3, 7, 2, 5, 1, 4], 12],
    ],
}

fn generate(dice: &mut Dice<'_>) -> Vec<usize> {
    let count = dice.roll(2..=100);
    let boxes = dice.permutation(count);
    let mut cards = vec![0; count];
    // Plain shuffles seldom have many cycles, or long ones that are equal.
    let longest = dice.roll(1..=count);
    let mut rest = &boxes[..];
    while !rest.is_empty() {
        let (cycle, others) = rest.split_at(dice.roll(1..=longest).min(rest.len()));
        for (at, &place) in cycle.iter().enumerate() {
            cards[place] = cycle[(at + 1) % cycle.len()] + 1;
        }
        rest = others;
    }
    cards
}

fn valid(cards: Vec<i64>) -> Validity {
    limit::length("cards", cards.len(), 2..=100)?;
    limit::values("cards[i]", &cards, 1..=cards.len() as i64)?;
    limit::distinct("cards[i]", &cards)
}

fn solve(cards: Vec<usize>) -> usize {
    let mut groups = algorithms::Groups::new(cards.len());
    for (at, card) in cards.iter().enumerate() {
        groups.join(at, card - 1);
    }
    let mut sizes = vec![0; cards.len()];
    (0..cards.len()).for_each(|at| sizes[groups.leader(at)] += 1);
    sizes.sort_by_key(|&size| Reverse(size));
    sizes[0] * sizes[1]
}

/// Plays the game from each two boxes. A second box that is already open scores 0.
fn oracle(cards: Vec<usize>) -> Option<usize> {
    if cards.len() > 30 {
        return None;
    }
    let score = |(first, second): (usize, usize)| {
        let mut is_open = vec![false; cards.len()];
        let mut score = 1;
        for mut at in [first, second] {
            let mut opened = 0;
            while !is_open[at] {
                is_open[at] = true;
                opened += 1;
                at = cards[at] - 1;
            }
            score *= opened;
        }
        score
    };
    brute::cells(cards.len(), cards.len()).into_iter().map(score).max()
}
