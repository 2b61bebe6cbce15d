//! The length of the longest palindrome within a string.

use crate::programmers::prelude::*;

problem! {
    number: 12904,
    title: "가장 긴 팰린드롬",
    level: 3,
    signature: int solution(String s),
    examples: [
        ["abcdcba", 7],
        ["abacde", 3],
    ],
}

fn generate(dice: &mut Dice<'_>) -> String {
    let [first, last] = dice.interval(0..=25);
    let mut letters = Vec::from_iter(dice.word(1..=2500, &LOWERCASE[first..=last]).chars());
    // Long palindromes do not come by chance.
    for _ in 0..dice.roll(0..=2) {
        let [start, end] = dice.interval(0..=letters.len() - 1);
        for at in start..=(start + end) / 2 {
            letters[start + end - at] = letters[at];
        }
    }
    String::from_iter(letters)
}

fn valid(s: String) -> Validity {
    limit::word("s", &s, 1..=2500, LOWERCASE)
}

/// Widens a palindrome around each letter and each gap.
fn solve(s: String) -> usize {
    let (letters, mut longest) = (s.as_bytes(), 0);
    for centre in 0..2 * letters.len() {
        let (mut start, mut end) = (centre / 2, centre.div_ceil(2));
        while start > 0 && end < letters.len() && letters[start - 1] == letters[end] {
            start -= 1;
            end += 1;
        }
        longest = longest.max(end - start);
    }
    longest
}

fn oracle(s: String) -> Option<usize> {
    if s.len() > 100 {
        return None;
    }
    let is_palindrome = |part: &[u8]| part.iter().eq(part.iter().rev());
    (1..=s.len()).rfind(|&length| s.as_bytes().windows(length).any(is_palindrome))
}
