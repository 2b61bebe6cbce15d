//! The shortest list of moves that takes a Tower of Hanoi from the first peg to the third.

use crate::programmers::prelude::*;

problem! {
    number: 12946,
    title: "하노이의 탑",
    level: 2,
    signature: int[][] solution(int n),
    examples: [
        [2, [[1, 2], [1, 3], [2, 3]]],
    ],
}

fn generate(dice: &mut Dice<'_>) -> i64 {
    dice.roll(1..=15)
}

fn valid(n: i64) -> Validity {
    limit::value("n", n, 1..=15)
}

fn solve(n: usize) -> Vec<[usize; 2]> {
    moves(n, 1, 3)
}

fn moves(discs: usize, from: usize, to: usize) -> Vec<[usize; 2]> {
    if discs == 0 {
        return Vec::new();
    }
    let spare = 6 - from - to;
    [moves(discs - 1, from, spare), vec![[from, to]], moves(discs - 1, spare, to)].concat()
}

/// A breadth-first search. A position is the peg of each disc, from the smallest up.
fn oracle(n: usize) -> Option<Vec<[usize; 2]>> {
    if n > 7 {
        return None;
    }
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(vec![1; n], Vec::new())]);
    loop {
        let (pegs, played) = queue.pop_front()?;
        if pegs == vec![3; n] {
            return Some(played);
        }
        for [from, to] in [[1, 2], [1, 3], [2, 1], [2, 3], [3, 1], [3, 2]] {
            let Some(disc) = pegs.iter().position(|&peg| peg == from) else { continue };
            let mut next = pegs.clone();
            next[disc] = to;
            if !pegs[..disc].contains(&to) && seen.insert(next.clone()) {
                queue.push_back((next, [&played[..], &[[from, to]]].concat()));
            }
        }
    }
}
