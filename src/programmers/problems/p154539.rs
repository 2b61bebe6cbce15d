//! For each number of a list, the nearest later one that is greater.

use crate::programmers::prelude::*;

problem! {
    number: 154539,
    title: "뒤에 있는 큰 수 찾기",
    level: 2,
    signature: int[] solution(int[] numbers),
    examples: [
        [[2, 3, 3, 5], [3, 5, 5, -1]],
        [[9, 1, 5, 3, 6, 2], [-1, 5, 6, 6, -1, -1]],
    ],
}

fn generate(dice: &mut Dice<'_>) -> Vec<i64> {
    dice.numbers(4..=1_000_000, 1..=1_000_000)
}

fn valid(numbers: Vec<i64>) -> Validity {
    limit::length("numbers", numbers.len(), 4..=1_000_000)?;
    limit::values("numbers[i]", &numbers, 1..=1_000_000)
}

fn solve(numbers: Vec<i64>) -> Vec<i64> {
    let mut answer = vec![-1; numbers.len()];
    let mut waiting: Vec<usize> = Vec::new();
    for (at, &number) in numbers.iter().enumerate() {
        while let Some(earlier) = waiting.pop_if(|it| numbers[*it] < number) {
            answer[earlier] = number;
        }
        waiting.push(at);
    }
    answer
}

fn oracle(numbers: Vec<i64>) -> Option<Vec<i64>> {
    if numbers.len() > 300 {
        return None;
    }
    let greater = |at: usize| numbers[at..].iter().copied().find(|&it| it > numbers[at]);
    Some((0..numbers.len()).map(|at| greater(at).unwrap_or(-1)).collect())
}
