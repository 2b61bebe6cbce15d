//! How many boxes of a belt can be loaded in a given order, with one stack to hold those that wait.

use crate::programmers::prelude::*;

problem! {
    number: 131704,
    title: "택배상자",
    level: 2,
    signature: int solution(int[] order),
    examples: [
        [[4, 3, 1, 2, 5], 2],
        [[5, 4, 3, 2, 1], 5],
    ],
}

fn generate(dice: &mut Dice<'_>) -> Vec<usize> {
    let count = dice.roll(1..=1_000_000);
    // A plain shuffle gets stuck at once, so this starts from an order that works.
    let (mut order, mut stack) = (Vec::new(), Vec::new());
    for number in 1..=count {
        stack.push(number);
        for _ in 0..dice.roll(0..=2) {
            order.extend(stack.pop());
        }
    }
    order.extend(stack.iter().rev());
    for _ in 0..dice.roll(0..=2) {
        order.swap(dice.roll(0..=count - 1), dice.roll(0..=count - 1));
    }
    if dice.one_in(4) {
        let rest = order.split_off(dice.roll(0..=count - 1));
        order.extend(dice.shuffled(&rest));
    }
    order
}

fn valid(order: Vec<i64>) -> Validity {
    limit::length("order", order.len(), 1..=1_000_000)?;
    limit::values("order[i]", &order, 1..=order.len() as i64)?;
    limit::distinct("order[i]", &order)
}

fn solve(order: Vec<usize>) -> usize {
    let (mut stack, mut loaded) = (Vec::new(), 0);
    for number in 1..=order.len() {
        stack.push(number);
        while stack.pop_if(|top| *top == order[loaded]).is_some() {
            loaded += 1;
        }
    }
    loaded
}

/// A box is buried if a later one has had to leave the belt, and has not been loaded.
fn oracle(order: Vec<usize>) -> Option<usize> {
    if order.len() > 100 {
        return None;
    }
    let is_buried = |&at: &usize| {
        let last_off_the_belt = order[..at].iter().max().unwrap_or(&0);
        order[at..].iter().any(|other| order[at] < *other && other < last_off_the_belt)
    };
    Some((0..order.len()).find(is_buried).unwrap_or(order.len()))
}
