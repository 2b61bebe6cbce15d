//! The fewest strokes of a roller that cover the marked sections of a wall.

use crate::programmers::prelude::*;

problem! {
    number: 161989,
    title: "덧칠하기",
    level: 1,
    signature: int solution(int n, int m, int[] section),
    examples: [
        [8, 4, [2, 3, 6], 2],
        [5, 4, [1, 3], 1],
        [4, 1, [1, 2, 3, 4], 4],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (usize, usize, Vec<usize>) {
    let n: usize = dice.roll(1..=100_000);
    // A long roller nearly always needs one stroke or two.
    let longest = if dice.one_in(3) { n } else { n.isqrt() };
    let m = dice.roll(1..=longest);
    let count = dice.roll(1..=n);
    let mut section = dice.distinct(count, 1..=n);
    section.sort();
    (n, m, section)
}

fn valid(n: i64, m: i64, section: Vec<i64>) -> Validity {
    limit::value("n", n, 1..=100_000)?;
    limit::value("m", m, 1..=n)?;
    limit::length("section", section.len(), 1..=n)?;
    limit::values("section[i]", &section, 1..=n)?;
    limit::distinct("section", &section)?;
    limit::holds(
        section.is_sorted(),
        "section must be in ascending order",
        "section은 오름차순으로 정렬되어 있어야 합니다",
    )
}

fn solve(_n: usize, m: usize, section: Vec<usize>) -> usize {
    let (mut strokes, mut first_bare) = (0, 1);
    for place in section {
        if place >= first_bare {
            strokes += 1;
            first_bare = place + m;
        }
    }
    strokes
}

/// For each length of the wall from its left end, tries every stroke that covers its last section.
fn oracle(n: usize, m: usize, section: Vec<usize>) -> Option<usize> {
    if n > 200 {
        return None;
    }
    let mut fewest = vec![0; n + 1];
    for place in 1..=n {
        fewest[place] = fewest[place - 1];
        if section.contains(&place) {
            let starts = (1..=n - m + 1).filter(|&start| (start..start + m).contains(&place));
            fewest[place] = starts.map(|start| fewest[start - 1] + 1).min()?;
        }
    }
    Some(fewest[n])
}
