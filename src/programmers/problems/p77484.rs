//! The best and the worst prize of a lottery ticket on which some numbers cannot be read.

use crate::programmers::prelude::*;

problem! {
    number: 77484,
    title: "로또의 최고 순위와 최저 순위",
    level: 1,
    signature: int[] solution(int[] lottos, int[] win_nums),
    examples: [
        [[44, 1, 0, 0, 31, 25], [31, 10, 45, 1, 6, 19], [3, 5]],
        [[0, 0, 0, 0, 0, 0], [38, 19, 20, 40, 15, 25], [1, 6]],
        [[45, 4, 35, 20, 3, 9], [20, 9, 3, 45, 4, 35], [1, 1]],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (Vec<i64>, Vec<i64>) {
    let numbers = dice.distinct(12, 1..=45);
    let hits = dice.roll(0..=6);
    let unread = dice.roll(0..=6 - hits);
    // The first six numbers win, so this stretch starts with the hits.
    let mut lottos = numbers[6 - hits..12 - hits - unread].to_vec();
    lottos.resize(6, 0);
    (dice.shuffled(&lottos), dice.shuffled(&numbers[..6]))
}

fn valid(lottos: Vec<i64>, win_nums: Vec<i64>) -> Validity {
    limit::length("lottos", lottos.len(), 6..=6)?;
    limit::values("lottos[i]", &lottos, 0..=45)?;
    limit::distinct("lottos[i]", lottos.iter().filter(|&&it| it != 0))?;
    limit::length("win_nums", win_nums.len(), 6..=6)?;
    limit::values("win_nums[i]", &win_nums, 1..=45)?;
    limit::distinct("win_nums[i]", &win_nums)
}

fn solve(lottos: Vec<i64>, win_nums: Vec<i64>) -> [usize; 2] {
    let hits = lottos.iter().filter(|it| win_nums.contains(it)).count();
    let unread = lottos.iter().filter(|&&it| it == 0).count();
    [hits + unread, hits].map(|hits| (7 - hits).min(6))
}

/// Tries each set of winning numbers that the ticket may hold. There are always enough losing ones for the rest.
fn oracle(lottos: Vec<i64>, win_nums: Vec<i64>) -> Option<[usize; 2]> {
    let mut ranks = Vec::new();
    for held in brute::subsets(&win_nums) {
        let mut ticket = [lottos.clone(), held.clone()].concat();
        ticket.retain(|&it| it != 0);
        ticket.sort();
        ticket.dedup();
        if ticket.len() <= 6 && win_nums.iter().all(|it| ticket.contains(it) == held.contains(it)) {
            ranks.push([6, 6, 5, 4, 3, 2, 1][held.len()]);
        }
    }
    Some([*ranks.iter().min()?, *ranks.iter().max()?])
}
