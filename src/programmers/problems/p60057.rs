//! The shortest that a string gets when it is cut into equal pieces and runs of a piece are written with a count.

use crate::programmers::prelude::*;

problem! {
    number: 60057,
    title: "문자열 압축",
    level: 2,
    signature: int solution(String s),
    examples: [
        ["aabbaccc", 7],
        ["ababcdcdababcdcd", 9],
        ["abcabcdede", 8],
        ["abcabcabcabcdededededede", 14],
        ["xababcdcdababcdcd", 17],
    ],
}

fn generate(dice: &mut Dice<'_>) -> String {
    let length = dice.roll(1..=1000);
    let letters = &LOWERCASE[..dice.pick(&[2, 3, 26])];
    let longest = dice.pick(&[1, 3, 10, 500]);
    let unit = dice.roll(1..=longest.min(length));
    let mut s = String::new();
    while s.len() < length {
        // A count gets another digit at 10 and at 100, and a piece of another size shifts the cuts.
        let most = dice.pick(&[3, 12, 120]);
        let size = if dice.one_in(5) { dice.roll(1..=unit + 1) } else { unit };
        s += &dice.word(size..=size, letters).repeat(dice.roll(1..=most));
    }
    s.truncate(length);
    s
}

fn valid(s: String) -> Validity {
    limit::word("s", &s, 1..=1000, LOWERCASE)
}

fn solve(s: String) -> usize {
    let mut shortest = s.len();
    for unit in 1..=s.len() / 2 {
        let pieces = Vec::from_iter(s.as_bytes().chunks(unit));
        let digits = |count: usize| if count == 1 { 0 } else { count.ilog10() as usize + 1 };
        let lengths = pieces.chunk_by(|a, b| a == b).map(|run| digits(run.len()) + run[0].len());
        shortest = shortest.min(lengths.sum());
    }
    shortest
}

fn oracle(s: String) -> Option<usize> {
    if s.len() > 150 {
        return None;
    }
    let compressed = |unit: usize| {
        let (mut text, mut rest) = (String::new(), s.as_str());
        while rest.len() >= unit {
            let (piece, mut count) = (&rest[..unit], 0);
            while let Some(after) = rest.strip_prefix(piece) {
                (rest, count) = (after, count + 1);
            }
            if count > 1 {
                text += &count.to_string();
            }
            text += piece;
        }
        text + rest
    };
    (1..=s.len()).map(|unit| compressed(unit).len()).min()
}
