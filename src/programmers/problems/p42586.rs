//! How many features go out in each release, where a finished one waits for those before it.

use crate::programmers::prelude::*;

problem! {
    number: 42586,
    title: "기능개발",
    level: 2,
    signature: int[] solution(int[] progresses, int[] speeds),
    examples: [
        [[93, 30, 55], [1, 30, 5], [2, 1]],
        [[95, 90, 99, 99, 80, 99], [1, 1, 1, 1, 1, 1], [1, 3, 2]],
    ],
    traps: {
        rounds_down: [
            "rounds the days that a feature needs down instead of up",
            "작업에 필요한 일수를 올림하지 않고 내림합니다",
        ],
        compares_with_previous: [
            "compares each feature with the one just before it, instead of the first of the release",
            "각 기능을 함께 배포될 첫 번째 기능이 아니라 바로 앞의 기능과 비교합니다",
        ],
        never_rounds: [
            "compares the days as fractions, so it splits features that finish on the same day",
            "필요한 일수를 올림하지 않고 소수 그대로 비교해서 같은 날 끝나는 기능을 따로 배포합니다",
        ],
    },
}

// The statement gives no least number of features, so there is always one.
fn generate(dice: &mut Dice<'_>) -> (Vec<i64>, Vec<i64>) {
    let progresses = dice.numbers(1..=100, 1..=99);
    let speeds = dice.times(progresses.len(), |dice| dice.roll(1..=100));
    (progresses, speeds)
}

fn valid(progresses: Vec<i64>, speeds: Vec<i64>) -> Validity {
    limit::length("progresses", progresses.len(), 1..=100)?;
    limit::same_length("speeds", speeds.len(), progresses.len())?;
    limit::values("progresses[i]", &progresses, 1..=99)?;
    limit::values("speeds[i]", &speeds, 1..=100)
}

fn solve(progresses: Vec<i64>, speeds: Vec<i64>) -> Vec<usize> {
    releases(&days(&progresses, &speeds, f64::ceil))
}

fn days(progresses: &[i64], speeds: &[i64], rounded: fn(f64) -> f64) -> Vec<f64> {
    let needed = |(done, speed): (&i64, &i64)| rounded((100 - done) as f64 / *speed as f64);
    progresses.iter().zip(speeds).map(needed).collect()
}

fn releases(days: &[f64]) -> Vec<usize> {
    let (mut counts, mut release_day) = (Vec::new(), 0.0);
    for &day in days {
        match counts.last_mut() {
            Some(count) if day <= release_day => *count += 1,
            _ => {
                counts.push(1);
                release_day = day;
            }
        }
    }
    counts
}

/// Works day by day.
fn oracle(mut progresses: Vec<i64>, speeds: Vec<i64>) -> Option<Vec<usize>> {
    let (mut counts, mut released) = (Vec::new(), 0);
    while released < progresses.len() {
        for (progress, speed) in progresses.iter_mut().zip(&speeds) {
            *progress += speed;
        }
        let ready = progresses[released..].iter().take_while(|&&it| it >= 100).count();
        if ready > 0 {
            counts.push(ready);
            released += ready;
        }
    }
    Some(counts)
}

fn rounds_down(progresses: Vec<i64>, speeds: Vec<i64>) -> Vec<usize> {
    releases(&days(&progresses, &speeds, f64::floor))
}

fn compares_with_previous(progresses: Vec<i64>, speeds: Vec<i64>) -> Vec<usize> {
    days(&progresses, &speeds, f64::ceil).chunk_by(|a, b| a >= b).map(|run| run.len()).collect()
}

fn never_rounds(progresses: Vec<i64>, speeds: Vec<i64>) -> Vec<usize> {
    releases(&days(&progresses, &speeds, |days| days))
}
