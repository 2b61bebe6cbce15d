//! What a given recursive procedure makes of a string with as many opening brackets as closing ones.

use crate::programmers::prelude::*;

problem! {
    number: 60058,
    title: "괄호 변환",
    level: 2,
    signature: String solution(String p),
    examples: [
        ["(()())()", "(()())()"],
        [")(", "()"],
        ["()))((()", "()(())()"],
    ],
}

fn generate(dice: &mut Dice<'_>) -> String {
    let pairs = dice.roll(1..=500);
    let brackets =
        Vec::from_iter(dice.times(pairs, |dice| dice.pick(&["()", ")("])).concat().chars());
    // Unshuffled, the string falls into the most pieces.
    String::from_iter(if dice.one_in(8) { brackets } else { dice.shuffled(&brackets) })
}

fn valid(p: String) -> Validity {
    limit::word("p", &p, 2..=1000, "()")?;
    limit::holds(
        2 * p.matches('(').count() == p.len(),
        "p must have as many '(' as ')'",
        "p에 있는 '('와 ')'의 개수는 같아야 합니다",
    )
}

fn solve(p: String) -> String {
    let (mut front, mut endings) = (String::new(), Vec::new());
    let (mut start, mut depth) = (0, 0);
    for (at, bracket) in p.char_indices() {
        depth += if bracket == '(' { 1 } else { -1 };
        if depth != 0 {
            continue;
        }
        if bracket == ')' {
            front += &p[start..=at];
        } else {
            front.push('(');
            let flipped = p[start + 1..at].chars().map(|it| if it == '(' { ')' } else { '(' });
            endings.push(format!("){}", String::from_iter(flipped)));
        }
        start = at + 1;
    }
    endings.reverse();
    front + &endings.concat()
}

fn oracle(p: String) -> Option<String> {
    (p.len() <= 60).then(|| converted(&p))
}

fn converted(text: &str) -> String {
    let is_balanced = |text: &str| text.matches('(').count() == text.matches(')').count();
    let Some(cut) = (1..=text.len()).find(|&cut| is_balanced(&text[..cut])) else {
        return String::new();
    };
    let (piece, rest) = text.split_at(cut);
    if (0..cut).fold(piece.to_owned(), |left, _| left.replace("()", "")).is_empty() {
        return piece.to_owned() + &converted(rest);
    }
    let inside = piece[1..cut - 1].replace('(', "x").replace(')', "(").replace('x', ")");
    format!("({}){inside}", converted(rest))
}
