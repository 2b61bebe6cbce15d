//! The discounts on emoticons that win the most subscribers, and then the most sales.

use crate::programmers::prelude::*;

problem! {
    number: 150368,
    title: "이모티콘 할인행사",
    level: 2,
    signature: int[] solution(int[][] users, int[] emoticons),
    examples: [
        [[[40, 10000], [25, 10000]], [7000, 9000], [1, 5400]],
        [
            [[40, 2900], [23, 10000], [11, 5200], [5, 5900], [40, 3100], [27, 9200], [32, 6900]],
            [1300, 1500, 1600, 4900],
            [4, 13860]
        ],
    ],
}

type Users = Vec<[i64; 2]>;

fn generate(dice: &mut Dice<'_>) -> (Users, Vec<i64>) {
    // Prices are drawn in hundreds.
    let dearest = dice.roll(1..=10_000);
    let prices = dice.numbers(1..=7, 1..=dearest);
    let total: i64 = prices.iter().sum();
    let users = dice.list(1..=100, |dice| {
        let budget = match dice.roll(0..=2) {
            0 => dice.roll(1..=total),
            // What everything costs at one discount, so that a user can spend exactly the budget.
            1 => total * dice.roll(6..=9) / 10,
            _ => dice.roll(1..=10_000),
        };
        [dice.roll(1..=40), 100 * budget.clamp(1, 10_000)]
    });
    (users, prices.iter().map(|price| 100 * price).collect())
}

fn valid(users: Users, emoticons: Vec<i64>) -> Validity {
    limit::length("users", users.len(), 1..=100)?;
    limit::column("users", &users, 0, 1..=40)?;
    limit::column("users", &users, 1, 100..=1_000_000)?;
    limit::length("emoticons", emoticons.len(), 1..=7)?;
    limit::values("emoticons[i]", &emoticons, 100..=1_000_000)?;
    limit::holds(
        users.iter().all(|user| user[1] % 100 == 0) && emoticons.iter().all(|it| it % 100 == 0),
        "users[i][1] and emoticons[i] must be multiples of 100",
        "users[i][1]과 emoticons[i]는 100의 배수여야 합니다",
    )
}

fn solve(users: Users, emoticons: Vec<i64>) -> [i64; 2] {
    best(&users, &emoticons, [0; 4])
}

/// `spent` is what the earlier emoticons cost a user who wants at least 10, 20, 30 or 40 percent off.
fn best(users: &Users, emoticons: &[i64], spent: [i64; 4]) -> [i64; 2] {
    let mut result = [0, 0];
    if let Some((price, rest)) = emoticons.split_first() {
        for step in 0..4 {
            let mut spent = spent;
            spent[..=step].iter_mut().for_each(|it| *it += price / 10 * (9 - step as i64));
            result = result.max(best(users, rest, spent));
        }
        return result;
    }
    for &[rate, budget] in users {
        let cost = spent[(rate as usize - 1) / 10];
        if cost >= budget { result[0] += 1 } else { result[1] += cost }
    }
    result
}

fn oracle(users: Users, emoticons: Vec<i64>) -> Option<[i64; 2]> {
    if emoticons.len() > 4 {
        return None;
    }
    let outcome = |discounts: Vec<i64>| {
        let (mut subscribers, mut sales) = (0, 0);
        for &[rate, budget] in &users {
            let bought = discounts.iter().zip(&emoticons).filter(|it| *it.0 >= rate);
            let cost: i64 = bought.map(|(discount, price)| price * (100 - discount) / 100).sum();
            if cost >= budget { subscribers += 1 } else { sales += cost }
        }
        [subscribers, sales]
    };
    brute::sequences(&[10, 20, 30, 40], emoticons.len()).into_iter().map(outcome).max()
}
