//! The digits that one player says when a circle of players counts up in base n, a digit each.

use crate::programmers::prelude::*;

problem! {
    number: 17687,
    title: "[3차] n진수 게임",
    level: 2,
    signature: String solution(int n, int t, int m, int p),
    examples: [
        [2, 4, 2, 1, "0111"],
        [16, 16, 2, 1, "02468ACE11111111"],
        [16, 16, 2, 2, "13579BDF01234567"],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (i64, i64, i64, i64) {
    let (n, t, m) = (dice.roll(2..=16), dice.roll(1..=1000), dice.roll(2..=100));
    (n, t, m, dice.roll(1..=m))
}

fn valid(n: i64, t: i64, m: i64, p: i64) -> Validity {
    limit::value("n", n, 2..=16)?;
    limit::value("t", t, 1..=1000)?;
    limit::value("m", m, 2..=100)?;
    limit::value("p", p, 1..=m)
}

fn solve(n: usize, t: usize, m: usize, p: usize) -> String {
    let (mut said, mut number) = (vec![0], 1);
    while said.len() < t * m {
        let (start, mut rest) = (said.len(), number);
        while rest > 0 {
            said.push(rest % n);
            rest /= n;
        }
        said[start..].reverse();
        number += 1;
    }
    (0..t).map(|round| char::from(b"0123456789ABCDEF"[said[round * m + p - 1]])).collect()
}

/// Plays the game, counting up as an odometer does.
fn oracle(n: u32, t: usize, m: usize, p: usize) -> Option<String> {
    if t * m > 10_000 {
        return None;
    }
    let (mut digits, mut player, mut own) = (vec![0], 1, String::new());
    while own.len() < t {
        for &digit in &digits {
            if player == p && own.len() < t {
                own.extend(char::from_digit(digit, n));
            }
            player = player % m + 1;
        }
        if digits.iter().all(|&it| it == n - 1) {
            digits.insert(0, 0);
        }
        let rising = digits.iter().rposition(|&it| it < n - 1)?;
        digits[rising] += 1;
        digits[rising + 1..].fill(0);
    }
    Some(own.to_uppercase())
}
