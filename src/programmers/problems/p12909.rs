//! Whether a string of parentheses is balanced.

use crate::programmers::prelude::*;

problem! {
    number: 12909,
    title: "올바른 괄호",
    level: 2,
    signature: boolean solution(String s),
    examples: [
        ["()()", true],
        ["(())()", true],
        [")()(", false],
        ["(()(", false],
    ],
    traps: {
        checks_ends_and_counts: [
            "checks only the first and last characters, and that there are as many '(' as ')'",
            "첫 문자와 마지막 문자, 그리고 '('와 ')'의 개수가 같은지만 확인합니다",
        ],
        skips_stray_closers: [
            "skips a ')' that comes when nothing is open",
            "열린 괄호가 없을 때 나온 ')'를 그냥 넘어갑니다",
        ],
    },
}

fn generate(dice: &mut Dice<'_>) -> String {
    if dice.one_in(4) {
        return dice.word(1..=100_000, "()");
    }
    let length = 2 * dice.roll(1..=50_000);
    let (mut brackets, mut open) = (Vec::new(), 0);
    for left in (1..=length).rev() {
        let opens = open == 0 || (dice.one_in(2) && open < left);
        brackets.push(if opens { '(' } else { ')' });
        open = if opens { open + 1 } else { open - 1 };
    }
    // It is balanced so far, and a small change may spoil that.
    let [a, b] = dice.interval(0..=length - 1);
    match dice.roll(0..=3) {
        2 => brackets.swap(a, b),
        3 => _ = brackets.remove(a),
        _ => {}
    }
    String::from_iter(brackets)
}

fn valid(s: String) -> Validity {
    limit::word("s", &s, 1..=100_000, "()")
}

fn solve(s: String) -> bool {
    let mut open = 0;
    for bracket in s.chars() {
        open += if bracket == '(' { 1 } else { -1 };
        if open < 0 {
            return false;
        }
    }
    open == 0
}

fn oracle(mut s: String) -> Option<bool> {
    if s.len() > 200 {
        return None;
    }
    while s.contains("()") {
        s = s.replace("()", "");
    }
    Some(s.is_empty())
}

fn checks_ends_and_counts(s: String) -> bool {
    s.starts_with('(') && s.ends_with(')') && 2 * s.matches('(').count() == s.len()
}

fn skips_stray_closers(s: String) -> bool {
    s.chars().fold(0, |open, bracket| if bracket == '(' { open + 1 } else { 0.max(open - 1) }) == 0
}
