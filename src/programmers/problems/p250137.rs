//! The health that is left after a monster's attacks, for a character who heals between them.

use crate::programmers::prelude::*;

problem! {
    number: 250137,
    title: "[PCCP 기출문제] 1번 / 붕대 감기",
    level: 1,
    signature: int solution(int[] bandage, int health, int[][] attacks),
    examples: [
        [[5, 1, 5], 30, [[2, 10], [9, 15], [10, 5], [11, 5]], 5],
        [[3, 2, 7], 20, [[1, 15], [5, 16], [8, 6]], -1],
        [[4, 2, 7], 20, [[1, 15], [5, 16], [8, 6]], -1],
        [[1, 1, 1], 5, [[1, 2], [3, 2]], 3],
    ],
}

type Attacks = Vec<[i64; 2]>;

fn generate(dice: &mut Dice<'_>) -> ([i64; 3], i64, Attacks) {
    // Quick healing fills the health after every attack, which hides the rest.
    let rate = if dice.one_in(2) { dice.roll(1..=100) } else { dice.roll(1..=3) };
    let bandage = [dice.roll(1..=50), rate, dice.roll(1..=100)];
    let health = dice.roll(1..=1000);
    let count = dice.roll(1..=100);
    let mut times = dice.distinct(count, 1..=1000);
    times.sort();
    let hardest = if dice.one_in(3) { 100 } else { (2 * health / count as i64).clamp(1, 100) };
    (bandage, health, times.into_iter().map(|time| [time, dice.roll(1..=hardest)]).collect())
}

fn valid(bandage: [i64; 3], health: i64, attacks: Attacks) -> Validity {
    limit::value("bandage[0]", bandage[0], 1..=50)?;
    limit::value("bandage[1]", bandage[1], 1..=100)?;
    limit::value("bandage[2]", bandage[2], 1..=100)?;
    limit::value("health", health, 1..=1000)?;
    limit::length("attacks", attacks.len(), 1..=100)?;
    limit::column("attacks", &attacks, 0, 1..=1000)?;
    limit::column("attacks", &attacks, 1, 1..=100)?;
    limit::holds(
        attacks.windows(2).all(|pair| pair[0][0] < pair[1][0]),
        "each attack must come later than the one before it",
        "공격 시간은 모두 다르고 오름차순이어야 합니다",
    )
}

fn solve([casting, rate, bonus]: [i64; 3], health: i64, attacks: Attacks) -> i64 {
    let (mut left, mut last_time) = (health, 0);
    for [time, damage] in attacks {
        let calm = time - last_time - 1;
        left = health.min(left + calm * rate + calm / casting * bonus) - damage;
        if left <= 0 {
            return -1;
        }
        last_time = time;
    }
    left
}

/// Goes second by second.
fn oracle([casting, rate, bonus]: [i64; 3], health: i64, attacks: Attacks) -> Option<i64> {
    let (mut left, mut streak) = (health, 0);
    for second in 1..=attacks.last()?[0] {
        if let Some([_, damage]) = attacks.iter().find(|attack| attack[0] == second) {
            (left, streak) = (left - damage, 0);
        } else {
            (left, streak) = (left + rate, streak + 1);
        }
        if streak == casting {
            (left, streak) = (left + bonus, 0);
        }
        left = left.min(health);
        if left <= 0 {
            return Some(-1);
        }
    }
    Some(left)
}
