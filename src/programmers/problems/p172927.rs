//! The least fatigue from mining a row of minerals with picks that each last for five.

use crate::programmers::prelude::*;

problem! {
    number: 172927,
    title: "광물 캐기",
    level: 2,
    signature: int solution(int[] picks, String[] minerals),
    examples: [
        [[1, 3, 2], ["diamond", "diamond", "diamond", "iron", "iron", "diamond", "iron", "stone"], 12],
        [
            [0, 1, 1],
            ["diamond", "diamond", "diamond", "diamond", "diamond", "iron", "iron", "iron", "iron", "iron", "diamond"],
            50
        ],
    ],
}

const KINDS: [&str; 3] = ["diamond", "iron", "stone"];

fn generate(dice: &mut Dice<'_>) -> (Vec<i64>, Vec<&'static str>) {
    // With few picks, the poor ones are needed and some minerals are never reached.
    let most = dice.pick(&[1, 2, 5]);
    let mut picks = dice.numbers(3..=3, 0..=most);
    if picks == [0, 0, 0] {
        picks[dice.roll(0..=2)] = 1;
    }
    // Runs set five irons against one diamond.
    let (has_runs, mut kind) = (dice.one_in(2), KINDS[0]);
    let minerals = dice.list(5..=50, |dice| {
        if !has_runs || dice.one_in(3) {
            kind = dice.pick(&KINDS);
        }
        kind
    });
    (picks, minerals)
}

fn valid(picks: Vec<i64>, minerals: Vec<String>) -> Validity {
    limit::length("picks", picks.len(), 3..=3)?;
    limit::values("picks[i]", &picks, 0..=5)?;
    limit::holds(
        picks != [0, 0, 0],
        "there must be at least one pick",
        "곡괭이가 하나 이상 있어야 합니다",
    )?;
    limit::length("minerals", minerals.len(), 5..=50)?;
    let kind = |name| KINDS.iter().position(|&it| it == name);
    limit::parsed("minerals[i]", &minerals, "diamond | iron | stone", kind).map(drop)
}

/// The best picks go to the fives with the most diamonds, and then the most iron.
fn solve(picks: [usize; 3], minerals: Vec<String>) -> usize {
    let count = |five: &[String]| KINDS.map(|kind| five.iter().filter(|&it| it == kind).count());
    let mut fives = Vec::from_iter(minerals.chunks(5).take(picks.iter().sum()).map(count));
    fives.sort();
    let mut fatigue = 0;
    for (count, [per_diamond, per_iron]) in picks.into_iter().zip([[1, 1], [5, 1], [25, 5]]) {
        for [diamonds, irons, stones] in (0..count).filter_map(|_| fives.pop()) {
            fatigue += diamonds * per_diamond + irons * per_iron + stones;
        }
    }
    fatigue
}

fn oracle(picks: [usize; 3], minerals: Vec<String>) -> Option<i64> {
    (minerals.len() <= 30).then(|| least_fatigue(picks, &minerals))
}

/// Tries each kind of pick on the next five minerals.
fn least_fatigue(picks: [usize; 3], minerals: &[String]) -> i64 {
    let (now, later) = minerals.split_at(minerals.len().min(5));
    let with = |pick: usize| {
        let cost = |mineral: &String| match (KINDS[pick], mineral.as_str()) {
            ("stone", "diamond") => 25,
            ("stone", "iron") | ("iron", "diamond") => 5,
            _ => 1,
        };
        let mut left = picks;
        left[pick] -= 1;
        now.iter().map(cost).sum::<i64>() + least_fatigue(left, later)
    };
    (0..3).filter(|&pick| picks[pick] > 0 && !now.is_empty()).map(with).min().unwrap_or(0)
}
