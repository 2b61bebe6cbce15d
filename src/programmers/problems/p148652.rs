//! How many ones lie in a range of the bit string that n rounds of 1 -> 11011 and 0 -> 00000 make.

use crate::programmers::prelude::*;

problem! {
    number: 148652,
    title: "유사 칸토어 비트열",
    level: 2,
    signature: int solution(int n, long l, long r),
    examples: [
        [2, 4, 17, 8],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (usize, i64, i64) {
    let n = dice.roll(1..=20);
    // Far along the string nearly every bit is 0, so the start is drawn fifth by fifth, seldom in the middle one.
    let fifths = dice.times(n, |dice| dice.pick(&[0, 1, 3, 0, 2, 4, 1, 3, 4]));
    let l = 1 + fifths.into_iter().fold(0, |place, fifth| 5 * place + fifth);
    (n, l, dice.roll(l..=5_i64.pow(n as u32).min(l + 9_999_999)))
}

fn valid(n: i64, l: i64, r: i64) -> Validity {
    limit::value("n", n, 1..=20)?;
    let length = 5_i64.pow(n as u32);
    limit::value("l", l, 1..=length)?;
    limit::value("r", r, l..=length)?;
    limit::value("r - l", r - l, 0..=9_999_999)
}

fn solve(n: u32, l: i64, r: i64) -> i64 {
    ones_among_first(r, n) - ones_among_first(l - 1, n)
}

fn ones_among_first(bits: i64, n: u32) -> i64 {
    if n == 0 {
        return bits;
    }
    let fifth = 5_i64.pow(n - 1);
    let whole = bits / fifth;
    let rest = if whole == 2 { 0 } else { ones_among_first(bits % fifth, n - 1) };
    (whole - i64::from(whole > 2)) * 4_i64.pow(n - 1) + rest
}

/// Replaces bits round by round, and keeps only those that grow into the range.
fn oracle(n: u32, l: i64, r: i64) -> Option<usize> {
    if r - l > 2000 {
        return None;
    }
    let (mut bits, mut dropped) = ("1".to_owned(), 0);
    for rounds_left in (0..n).rev() {
        let grown = bits.replace('0', "00000").replace('1', "11011");
        let [first, last] = [l, r].map(|it| (it - 1) / 5_i64.pow(rounds_left));
        bits = grown[(first - 5 * dropped) as usize..=(last - 5 * dropped) as usize].to_owned();
        dropped = first;
    }
    Some(bits.matches('1').count())
}
