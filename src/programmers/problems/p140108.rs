//! How many pieces a string makes, when each ends once half of its letters equal its first.

use crate::programmers::prelude::*;

problem! {
    number: 140108,
    title: "문자열 나누기",
    level: 1,
    signature: int solution(String s),
    examples: [
        ["banana", 3],
        ["abracadabra", 6],
        ["aaabbaccccabba", 3],
    ],
}

fn generate(dice: &mut Dice<'_>) -> String {
    // With many letters, nearly every piece has only two.
    let letters = if dice.one_in(3) { LOWERCASE.into() } else { dice.word(2..=4, LOWERCASE) };
    dice.word(1..=10_000, &letters)
}

fn valid(s: String) -> Validity {
    limit::word("s", &s, 1..=10_000, LOWERCASE)
}

fn solve(s: String) -> i64 {
    let (mut pieces, mut lead, mut first) = (0, 0, ' ');
    for letter in s.chars() {
        if lead == 0 {
            pieces += 1;
            first = letter;
        }
        lead += if letter == first { 1 } else { -1 };
    }
    pieces
}

fn oracle(s: String) -> Option<i64> {
    if s.len() > 300 {
        return None;
    }
    let (mut rest, mut pieces) = (s.as_bytes(), 0);
    while let Some(first) = rest.first() {
        let is_even =
            |&end: &usize| 2 * rest[..end].iter().filter(|&it| it == first).count() == end;
        rest = &rest[(1..rest.len()).find(is_even).unwrap_or(rest.len())..];
        pieces += 1;
    }
    Some(pieces)
}
