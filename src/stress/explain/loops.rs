//! What the text of a loop says about whether it ends.

use super::code::{after_uses, end_of_block, has_word, without_comments};
use crate::format::read::text::{is_in_word, words_in};
use std::ops::RangeInclusive;

/// What makes a collection longer, as it follows the collection's name.
const GROWING: [&str; 7] = [".append(", ".extend(", ".insert(", ".push", ".add", ".emplace", "+="];

/// The lines of each loop, unless it plainly ends.
pub fn open_ended_loops(text: &str) -> Vec<RangeInclusive<u32>> {
    let lines = without_comments(text);
    let mut loops = Vec::new();
    for (first, head) in lines.iter().enumerate() {
        let last = end_of_block(&lines, first);
        if may_be_endless(head.trim(), &lines[first + 1..=last].join("\n")) {
            loops.push(first as u32 + 1..=last as u32 + 1);
        }
    }
    loops
}

fn may_be_endless(head: &str, body: &str) -> bool {
    if words_in(head).any(|word| word == "do" || (word == "while" && !head.starts_with('}'))) {
        return true;
    }
    let Some((_, control)) =
        head.split_once("for").filter(|_| words_in(head).next() == Some("for"))
    else {
        return false;
    };
    let grows = |name: &str| GROWING.iter().any(|how| has_word(body, name, how));
    match control.split(';').collect::<Vec<_>>()[..] {
        [_, condition, step, ..] => {
            !counts_to_an_end(condition, step, body) || words_in(condition).any(grows)
        }
        _ => match [" in ", " of ", "range ", ":"].iter().find_map(|it| control.split_once(it)) {
            // Python's `range` is worked out before the first turn.
            Some((_, items)) => !items.starts_with("range(") && words_in(items).any(grows),
            // Go writes `while` so.
            None => true,
        },
    }
}

/// Whether the step moves the variable of the condition towards its limit, and nothing moves it back.
fn counts_to_an_end(condition: &str, step: &str, body: &str) -> bool {
    let step = step.split(')').next().unwrap_or_default();
    let Some(counter) = words_in(step).next() else { return false };
    let Some((left, _)) = condition.split_once(['<', '>']) else { return false };
    let is_tested_on_the_left = words_in(left).any(|word| word == counter);
    let must_rise = condition[left.len()..].starts_with('<') == is_tested_on_the_left;
    let (forth, back) = if must_rise { ("+", ["--", "-="]) } else { ("-", ["++", "+="]) };
    let is_assigned =
        after_uses(body, counter).any(|it| it.starts_with('=') && !it.starts_with("=="));
    let starts_with_counter = |text: &str| text.split(|it| !is_in_word(it)).next() == Some(counter);
    // As in `j--` and `j -= 1`, or else in `--j`.
    let is_moved_back = back.iter().any(|how| has_word(body, counter, how))
        || body.split(back[0]).skip(1).any(starts_with_counter);
    words_in(condition).any(|word| word == counter)
        && step.contains(forth)
        && !is_assigned
        && !is_moved_back
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_is_open_ended_unless_it_plainly_ends() {
        for (head, body, is_open_ended) in [
            ("while (more())", "work();", true),
            ("for (;;) {", "", true),
            ("for more {", "", true),
            ("for (int j = 0; j < n; i++) {", "", true),
            ("for (int j = n; j >= 0; j++) {", "", true),
            ("for (int j = 0; j < n; j++) {", "if (went) j--;", true),
            ("for (int j = 0; j < n; j++) {", "if (c == '#') --j;", true),
            ("for (let j = 0; j < n; j++) {", "if (went) j = -1;", true),
            ("for (int j = 0; j < n; j++) {", "if (ok) x++; else j--;", true),
            ("for (int j = 0; j < n; j++) {", "if (j == 3) j = 0;", true),
            ("for (let j = 0; j < n; j++) {", "for (let j = 0; j < n; j++) x++;", false),
            ("for (int j = 0; j < q.size(); ++j) {", "q.push_back(j);", true),
            ("for r, c in cells:", "x = 1\n  cells.append((r, c))", true),
            ("for (int j = 0; j < 5; j++) {", "if (j == 2) obj--;", false),
            ("for (int j = n - 1; 0 <= j; j -= 1) {", "", false),
            ("for a, b in ((r - 1, c), (r + 1, c)):", "cells.append((a, b))", false),
            ("for k in range(len(q)):", "q.append(k)", false),
            ("for (const cell of cells) {", "others.push(cell);", false),
            ("for _, cell := range cells {", "", false),
            ("return 0; // while", "", false),
        ] {
            let loops = open_ended_loops(&format!("{head}\n  {body}"));
            assert_eq!(!loops.is_empty(), is_open_ended, "{head}");
        }
    }
}
