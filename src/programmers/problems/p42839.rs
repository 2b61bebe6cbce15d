//! How many different primes can be laid out from some or all of a few digits.

use crate::programmers::prelude::*;

problem! {
    number: 42839,
    title: "소수 찾기",
    level: 2,
    signature: int solution(String numbers),
    examples: [
        ["17", 3],
        ["011", 2],
    ],
    traps: {
        stops_before_the_root: [
            "tries only divisors below the square root, so it takes 4, 9 and 25 for primes",
            "제곱근보다 작은 수로만 나누어 보아서 4, 9, 25 같은 수를 소수로 판단합니다",
        ],
        leaves_out_two: [
            "rules out every even number, even 2",
            "짝수를 모두 제외해서 2도 소수로 세지 않습니다",
        ],
        counts_repeats: [
            "counts a prime again each time that it is made in another way",
            "같은 소수를 여러 방법으로 만들 수 있으면 중복해서 셉니다",
        ],
    },
}

fn generate(dice: &mut Dice<'_>) -> String {
    dice.word(1..=7, DIGITS)
}

fn valid(numbers: String) -> Validity {
    limit::word("numbers", &numbers, 1..=7, DIGITS)
}

fn solve(numbers: String) -> usize {
    count_different(&numbers, algorithms::is_prime)
}

fn count_different(digits: &str, is_prime: fn(i64) -> bool) -> usize {
    let mut made = laid_out(digits);
    made.sort();
    made.dedup();
    made.into_iter().filter(|&it| is_prime(it)).count()
}

/// Each number that the digits make, once for each way to make it.
fn laid_out(digits: &str) -> Vec<i64> {
    let mut made = Vec::new();
    let mut stack = vec![(0, 0)];
    while let Some((number, used)) = stack.pop() {
        for (at, digit) in digits.bytes().enumerate().filter(|(at, _)| used >> at & 1 == 0) {
            let longer = number * 10 + i64::from(digit - b'0');
            made.push(longer);
            stack.push((longer, used | 1 << at));
        }
    }
    made
}

fn oracle(numbers: String) -> Option<usize> {
    if numbers.len() > 5 {
        return None;
    }
    let mut primes = HashSet::new();
    for order in brute::orders(&Vec::from_iter(numbers.chars())) {
        for length in 1..=order.len() {
            let number: u32 = String::from_iter(&order[..length]).parse().ok()?;
            // A number of five digits that is not prime has a divisor below 317.
            if number >= 2 && (2..number.min(317)).all(|it| !number.is_multiple_of(it)) {
                primes.insert(number);
            }
        }
    }
    Some(primes.len())
}

fn stops_before_the_root(numbers: String) -> usize {
    count_different(&numbers, |number| {
        number > 1 && (2..).take_while(|it| it * it < number).all(|it| number % it != 0)
    })
}

fn leaves_out_two(numbers: String) -> usize {
    count_different(&numbers, |number| number != 2 && algorithms::is_prime(number))
}

fn counts_repeats(numbers: String) -> usize {
    laid_out(&numbers).into_iter().filter(|&it| algorithms::is_prime(it)).count()
}
