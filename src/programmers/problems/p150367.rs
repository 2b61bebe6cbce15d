//! Whether each number's bits can mark the nodes of a binary tree, from left to right within a perfect one.

use crate::programmers::prelude::*;

problem! {
    number: 150367,
    title: "표현 가능한 이진트리",
    level: 3,
    signature: int[] solution(long[] numbers),
    examples: [
        [[7, 42, 5], [1, 1, 0]],
        [[63, 111, 95], [1, 1, 0]],
    ],
}

const MOST: i64 = 1_000_000_000_000_000;

fn generate(dice: &mut Dice<'_>) -> Vec<i64> {
    dice.list(1..=10_000, |dice| {
        if dice.one_in(3) {
            return dice.roll(1..=MOST);
        }
        // Hardly any large number is a tree, so these are built, and some are then changed in one bit.
        let height = dice.roll(1..=6);
        // The bits above these are one whole subtree, which would exceed the limit.
        let width = ((1 << height) - 1).min(48);
        let mut number = tree(dice, height) & ((1 << width) - 1);
        if dice.one_in(3) {
            number ^= 1 << dice.roll(0..=width - 1);
        }
        number.max(1)
    })
}

/// The bits of a tree that has a root and is at most so high.
fn tree(dice: &mut Dice<'_>, height: i64) -> i64 {
    let side = (1 << (height - 1)) - 1;
    let mut child = || if height > 1 && dice.roll(0..=3) > 0 { tree(dice, height - 1) } else { 0 };
    (2 * child() + 1) << side | child()
}

fn valid(numbers: Vec<i64>) -> Validity {
    limit::length("numbers", numbers.len(), 1..=10_000)?;
    limit::values("numbers[i]", &numbers, 1..=MOST)
}

fn solve(numbers: Vec<i64>) -> Vec<u8> {
    numbers.into_iter().map(|it| u8::from(is_tree(it))).collect()
}

/// With the bits numbered from 1, the root is the highest power of two, and a node's lowest set bit tells its level.
fn is_tree(number: i64) -> bool {
    let length = number.ilog2() + 1;
    let root = 1 << length.ilog2();
    let is_set = |node: u32| number >> (node - 1) & 1 == 1;
    (1..=length).filter(|&node| node != root && is_set(node)).all(|node| {
        let level = 1 << node.trailing_zeros();
        is_set((node - level) | (2 * level))
    })
}

fn oracle(numbers: Vec<i64>) -> Option<Vec<u8>> {
    if numbers.len() > 50 {
        return None;
    }
    let fits = |number: i64, width: usize| {
        let digits = format!("{number:0width$b}");
        digits.len() == width && reads_as_tree(&digits)
    };
    let answer = |&number: &i64| [1, 3, 7, 15, 31, 63].into_iter().any(|width| fits(number, width));
    Some(numbers.iter().map(answer).map(u8::from).collect())
}

fn reads_as_tree(digits: &str) -> bool {
    if !digits.contains('1') {
        return true;
    }
    let (left, rest) = digits.split_at(digits.len() / 2);
    rest.starts_with('1') && reads_as_tree(left) && reads_as_tree(&rest[1..])
}
