//! The greatest h for which h papers have at least h citations each.

use crate::programmers::prelude::*;

problem! {
    number: 42747,
    title: "H-Index",
    level: 2,
    signature: int solution(int[] citations),
    examples: [
        [[3, 0, 6, 1, 5], 3],
    ],
    traps: {
        tries_only_citations: [
            "looks for h only among the numbers in citations",
            "citations에 들어 있는 값 중에서만 h를 찾습니다",
        ],
        misses_all_papers: [
            "returns 0 when h is the number of all the papers",
            "h가 전체 논문 수와 같을 때 0을 반환합니다",
        ],
        needs_exactly_h: [
            "asks for exactly h papers with h or more citations, instead of at least h papers",
            "h번 이상 인용된 논문이 h편 이상인지가 아니라 정확히 h편인지 확인합니다",
        ],
    },
}

fn generate(dice: &mut Dice<'_>) -> Vec<i64> {
    let papers = dice.roll(1..=1000);
    // Citations far above the number of papers all count alike.
    let most = if dice.one_in(3) { 10_000 } else { papers as i64 + 1 };
    dice.times(papers, |dice| dice.roll(0..=most))
}

fn valid(citations: Vec<i64>) -> Validity {
    limit::length("citations", citations.len(), 1..=1000)?;
    limit::values("citations[i]", &citations, 0..=10_000)
}

fn solve(mut citations: Vec<usize>) -> usize {
    citations.sort();
    citations.iter().rev().enumerate().filter(|&(rank, &cited)| cited > rank).count()
}

fn oracle(citations: Vec<usize>) -> Option<usize> {
    (0..=citations.len()).rfind(|&h| citations.iter().filter(|&&it| it >= h).count() >= h)
}

fn tries_only_citations(citations: Vec<usize>) -> usize {
    let h = solve(citations.clone());
    citations.into_iter().filter(|&it| it <= h).max().unwrap_or(0)
}

fn misses_all_papers(citations: Vec<usize>) -> usize {
    let papers = citations.len();
    solve(citations) % papers
}

fn needs_exactly_h(citations: Vec<usize>) -> usize {
    let h = solve(citations.clone());
    if citations.iter().filter(|&&it| it >= h).count() == h { h } else { 0 }
}
