//! How many of the stretches between the zeros of a number in base k are primes when read in base 10.

use crate::programmers::prelude::*;

problem! {
    number: 92335,
    title: "k진수에서 소수 개수 구하기",
    level: 2,
    signature: int solution(int n, int k),
    examples: [
        [437674, 3, 3],
        [110011, 10, 2],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (i64, i64) {
    let k = dice.roll(3..=10);
    if !dice.one_in(2) {
        return (dice.roll(1..=1_000_000), k);
    }
    // Digit by digit, with no zero for one long stretch, or with many for short ones.
    let has_zeros = dice.one_in(2);
    let mut n = dice.roll(1..=k - 1);
    for _ in 0..dice.roll(0..=12) {
        let digit = if has_zeros && dice.one_in(3) { 0 } else { dice.roll(1..=k - 1) };
        if n * k + digit <= 1_000_000 {
            n = n * k + digit;
        }
    }
    (n, k)
}

fn valid(n: i64, k: i64) -> Validity {
    limit::value("n", n, 1..=1_000_000)?;
    limit::value("k", k, 3..=10)
}

fn solve(mut n: i64, k: i64) -> usize {
    let mut digits = String::new();
    while n > 0 {
        digits.insert_str(0, &(n % k).to_string());
        n /= k;
    }
    digits.split('0').filter(|it| it.parse().is_ok_and(algorithms::is_prime)).count()
}

/// Tries every pair of zeros, with one more at each end of the number.
fn oracle(n: i64, k: i64) -> Option<usize> {
    let mut digits = vec![0];
    digits.extend((0..=13).rev().map(|place| n / k.pow(place) % k));
    digits.push(0);
    let mut count = 0;
    for end in 0..digits.len() {
        for start in 0..end {
            let inside = &digits[start + 1..end];
            if digits[start] == 0 && digits[end] == 0 && !inside.contains(&0) {
                let value = inside.iter().fold(0, |value, digit| 10 * value + digit);
                if value > 100_000 {
                    return None;
                }
                count += usize::from((2..=value).find(|it| value % it == 0) == Some(value));
            }
        }
    }
    Some(count)
}
