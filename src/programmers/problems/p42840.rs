//! Which of three students, who each repeat a pattern of guesses, get the most answers right.

use crate::programmers::prelude::*;

problem! {
    number: 42840,
    title: "모의고사",
    level: 1,
    signature: int[] solution(int[] answers),
    examples: [
        [[1, 2, 3, 4, 5], [1]],
        [[1, 3, 2, 4, 2], [1, 2, 3]],
    ],
    traps: {
        never_repeats: [
            "stops marking each student at the end of their pattern, instead of repeating it",
            "찍는 방식을 반복하지 않고, 한 바퀴가 끝나면 채점을 멈춥니다",
        ],
        repeats_every_five: [
            "starts every pattern again after five questions, though two of them are longer",
            "찍는 방식의 길이가 서로 다른데도 모두 다섯 문제마다 처음으로 돌아갑니다",
        ],
        misses_a_tie_of_two: [
            "handles a tie of all three students, but returns only one when two tie",
            "세 명이 모두 동점인 경우만 처리하고, 두 명이 동점이면 한 명만 반환합니다",
        ],
    },
}

const PATTERNS: [&[i64]; 3] =
    [&[1, 2, 3, 4, 5], &[2, 1, 2, 3, 2, 4, 2, 5], &[3, 3, 1, 1, 2, 2, 4, 4, 5, 5]];

// The statement gives no lowest length. An exam is taken to have a question.
fn generate(dice: &mut Dice<'_>) -> Vec<i64> {
    dice.numbers(1..=10_000, 1..=5)
}

fn valid(answers: Vec<i64>) -> Validity {
    limit::length("answers", answers.len(), 1..=10_000)?;
    limit::values("answers[i]", &answers, 1..=5)
}

fn solve(answers: Vec<i64>) -> Vec<usize> {
    winners(PATTERNS.map(|pattern| score(pattern, &answers)))
}

fn score(pattern: &[i64], answers: &[i64]) -> usize {
    pattern.iter().cycle().zip(answers).filter(|(guess, answer)| guess == answer).count()
}

fn winners(scores: [usize; 3]) -> Vec<usize> {
    (1..=3).filter(|student| scores.iter().all(|&it| it <= scores[student - 1])).collect()
}

/// Works out each guess from the question's place.
fn oracle(answers: Vec<usize>) -> Option<Vec<usize>> {
    let mut scores = [0; 3];
    for (at, answer) in answers.into_iter().enumerate() {
        let second = if at % 2 == 0 { 2 } else { [1, 3, 4, 5][at / 2 % 4] };
        let third = [3, 1, 2, 4, 5][at / 2 % 5];
        for (score, guess) in scores.iter_mut().zip([at % 5 + 1, second, third]) {
            *score += usize::from(guess == answer);
        }
    }
    let best = *scores.iter().max()?;
    Some((1..=3).filter(|student| scores[student - 1] == best).collect())
}

fn never_repeats(answers: Vec<i64>) -> Vec<usize> {
    winners(PATTERNS.map(|pattern| score(pattern, &answers[..pattern.len().min(answers.len())])))
}

fn repeats_every_five(answers: Vec<i64>) -> Vec<usize> {
    winners(PATTERNS.map(|pattern| score(&pattern[..5], &answers)))
}

fn misses_a_tie_of_two(answers: Vec<i64>) -> Vec<usize> {
    let mut winners = solve(answers);
    if winners.len() == 2 {
        winners.pop();
    }
    winners
}
