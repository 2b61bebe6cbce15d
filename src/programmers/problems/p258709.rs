//! Which half of some dice is likeliest to roll a higher sum than the other half.

use crate::programmers::prelude::*;

problem! {
    number: 258709,
    title: "주사위 고르기",
    level: 3,
    signature: int[] solution(int[][] dice),
    examples: [
        [[[1, 2, 3, 4, 5, 6], [3, 3, 3, 3, 4, 4], [1, 3, 3, 4, 4, 4], [1, 1, 4, 4, 5, 5]], [1, 4]],
        [[[1, 2, 3, 4, 5, 6], [2, 2, 4, 4, 6, 6]], [2]],
        [
            [[40, 41, 42, 43, 44, 45], [43, 43, 42, 42, 41, 41], [1, 1, 80, 80, 80, 80], [70, 70, 1, 1, 70, 70]],
            [1, 3]
        ],
    ],
}

type Die = [usize; 6];

fn generate(dice: &mut Dice<'_>) -> Vec<Die> {
    // Larger cases cost far more to check, here and for a solution, so most are small.
    let count = 2 * if dice.one_in(5) { dice.roll(1..=5) } else { dice.roll(1..=2) };
    let drawn = dice.times(count, |dice| [(); 6].map(|()| dice.roll(1..=100)));
    if all_differ(&drawn) && best_choices(&drawn).len() == 1 {
        return drawn;
    }
    // Among these, a die with a higher last face is always strictly better, so one choice is the best.
    dice.distinct(count, 1..=100).into_iter().map(|last| [1, 1, 1, 1, 1, last]).collect()
}

fn all_differ(dice: &[Die]) -> bool {
    let mut seen = HashSet::new();
    dice.iter().copied().all(|mut die| {
        die.sort();
        seen.insert(die)
    })
}

fn valid(dice: Vec<[i64; 6]>) -> Validity {
    limit::length("dice", dice.len(), 2..=10)?;
    limit::holds(
        dice.len() & 1 == 0,
        "the number of dice must be even",
        "주사위의 개수는 짝수여야 합니다",
    )?;
    limit::values("dice[i][j]", dice.iter().flatten(), 1..=100)?;
    let dice = Vec::from_iter(dice.iter().map(|die| die.map(|face| face as usize)));
    limit::holds(
        all_differ(&dice),
        "any two dice must differ in their numbers, not just in their order",
        "주사위에 쓰인 수의 구성은 모두 달라야 합니다",
    )?;
    limit::holds(
        best_choices(&dice).len() == 1,
        "exactly one choice of dice must have the best chance of winning",
        "승리할 확률이 가장 높은 주사위 조합은 하나뿐이어야 합니다",
    )
}

fn solve(dice: Vec<Die>) -> Vec<usize> {
    let best = best_choices(&dice)[0];
    (1..=dice.len()).filter(|number| best >> (number - 1) & 1 == 1).collect()
}

/// The choices that win most often, as bits.
fn best_choices(dice: &[Die]) -> Vec<usize> {
    let (all, half) = ((1 << dice.len()) - 1, dice.len() as u32 / 2);
    // For each choice of at most half the dice, how many rolls give each sum.
    let mut ways = vec![Vec::new(); all + 1];
    ways[0] = vec![1];
    for choice in (1..=all).filter(|it| it.count_ones() <= half) {
        let (first, others) =
            (dice[choice.trailing_zeros() as usize], &ways[choice & (choice - 1)]);
        let mut sums = vec![0; others.len() + first.iter().max().unwrap_or(&0)];
        for (sum, &count) in others.iter().enumerate().filter(|(_, count)| **count > 0) {
            for face in first {
                sums[sum + face] += count;
            }
        }
        ways[choice] = sums;
    }
    let wins = |choice: usize| {
        let (mut wins, mut lower) = (0_i64, 0);
        for (sum, own) in ways[choice].iter().enumerate() {
            wins += own * lower;
            lower += ways[all ^ choice].get(sum).unwrap_or(&0);
        }
        wins
    };
    let choices = (0..=all).filter(|it| it.count_ones() == half);
    let rated = Vec::from_iter(choices.map(|choice| (wins(choice), choice)));
    let most = rated.iter().map(|it| it.0).max();
    rated.iter().filter(|it| Some(it.0) == most).map(|it| it.1).collect()
}

/// Plays every roll of every choice.
fn oracle(dice: Vec<Die>) -> Option<Vec<usize>> {
    if dice.len() > 4 {
        return None;
    }
    let wins = |taken: &Vec<usize>| {
        let (mut own, mut other) = (vec![0], vec![0]);
        for (die, number) in dice.iter().zip(1..) {
            let rolls = if taken.contains(&number) { &mut own } else { &mut other };
            *rolls = rolls.iter().flat_map(|sum| die.map(|face| sum + face)).collect();
        }
        own.iter().map(|sum| other.iter().filter(|&it| it < sum).count()).sum::<usize>()
    };
    let choices = brute::subsets(&Vec::from_iter(1..=dice.len()));
    choices.into_iter().filter(|it| 2 * it.len() == dice.len()).max_by_key(wins)
}
