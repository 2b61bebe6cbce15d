//! What the text of a loop says about whether it ends.

use super::code::{KEYWORDS, after_uses, end_of_block, has_word, without_comments};
use crate::problem::read::text::{is_in_word, words_in};
use std::ops::RangeInclusive;

/// What makes a collection longer, as it follows the collection's name.
const GROWING: [&str; 7] = [".append(", ".extend(", ".insert(", ".push", ".add", ".emplace", "+="];

/// What may be followed by a bracket, and changes nothing but a collection that it makes longer.
const KNOWN_CALLS: &str = "\
    len size length empty isEmpty abs min max range print println \
    in and or not append add push push_back";
/// It stands for an index.
const INDEX: &str = "@";
const EXITS: [&str; 6] = ["break", "return", "goto", "throw", "raise", "yield"];

pub struct Loop {
    pub lines: RangeInclusive<u32>,
    pub course: Course,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Course {
    /// It counts to a limit, or goes through a collection that does not grow.
    Ends,
    /// No turn changes anything that decides whether there is another.
    Stuck,
    /// Only some turns do, and each turn is short: it has no loop and calls no function.
    MayStall,
    Unknown,
}

pub fn all(text: &str) -> Vec<Loop> {
    let lines = without_comments(text);
    let mut loops = Vec::new();
    for first in (0..lines.len()).filter(|&at| starts_a_loop(lines[at])) {
        let last = end_of_block(&lines, first);
        let (head, body) = (lines[first].trim(), &lines[first + 1..=last]);
        let is_cut_off = head.matches('(').count() > head.matches(')').count()
            || head.ends_with('\\')
            || (has(head, "do") && !has(lines[last], "while"));
        let course = if !may_be_endless(head, &body.join("\n")) {
            Course::Ends
        } else if is_cut_off {
            Course::Unknown
        } else if steps_to_an_end(head, body) {
            Course::Ends
        } else {
            open_course(head, body)
        };
        loops.push(Loop { lines: first as u32 + 1..=last as u32 + 1, course });
    }
    loops
}

fn starts_a_loop(line: &str) -> bool {
    matches!(words_in(line).next(), Some("for" | "foreach")) || is_while(line.trim())
}

fn is_while(head: &str) -> bool {
    words_in(head).any(|word| word == "do" || (word == "while" && !head.starts_with('}')))
}

fn may_be_endless(head: &str, body: &str) -> bool {
    if is_while(head) {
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
    // A step by a variable may be one of 0.
    let mut amount =
        words_in(step.split(',').next().unwrap_or_default()).skip_while(|&it| it == counter);
    let is_fixed = amount.all(|word| word.parse::<u32>().is_ok_and(|it| it > 0));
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
        && is_fixed
        && !is_assigned
        && !is_moved_back
}

/// Whether every turn of a `while` counts towards its limit, and nothing else touches its condition.
fn steps_to_an_end(head: &str, body: &[&str]) -> bool {
    let Some(condition) = head.strip_prefix("while") else { return false };
    let is_plain = !condition.contains("||") && !has(condition, "or");
    let is_step = |at: usize| {
        let rest = [&body[..at], &body[at + 1..]].concat().join("\n");
        ["++", "--", "+=", "-="].iter().any(|it| body[at].contains(it))
            && counts_to_an_end(condition, body[at], "")
            && !may_change(&rest, condition)
    };
    is_plain && on_every_turn(body).any(is_step)
}

/// The indices of the lines that no `if` or `continue` can skip.
fn on_every_turn(body: &[&str]) -> impl Iterator<Item = usize> {
    let is_nested =
        |at| (0..at).any(|first| body[first].trim() != "{" && end_of_block(body, first) >= at);
    let reached = (0..body.len()).take_while(move |&at| !has(body[at], "continue"));
    reached.filter(move |&at| !is_nested(at) && !has(body[at], "if"))
}

/// The course of a loop that does not plainly end.
fn open_course(head: &str, body: &[&str]) -> Course {
    // The first part of a `for` runs only once.
    let head = head.split_once(';').filter(|_| head.starts_with("for")).map_or(head, |it| it.1);
    let code = [&[head], body].concat().join("\n");
    let has_exit = words_in(&code).any(|word| EXITS.contains(&word));
    let conditions = |with_branches: bool| {
        let decides = |&(at, it): &(usize, &str)| {
            at == 0
                || has(it, "while")
                || (with_branches && (has(it, "if") || written(it).is_empty()))
        };
        statements(&code).enumerate().filter(decides).map(|it| it.1).collect::<Vec<_>>().join(" ")
    };
    if !may_change(&code, &conditions(has_exit)) {
        return Course::Stuck;
    }
    let is_short = !calls_unknown(&code) && !body.iter().any(|line| starts_a_loop(line));
    let always: Vec<&str> = on_every_turn(body).map(|at| body[at]).chain([head]).collect();
    // With an `else`, one branch or the other may advance.
    let has_else = body.iter().any(|line| has(line, "else") && !has(line, "if"));
    let always_advances = has_else || may_change(&always.join("\n"), &conditions(true));
    if is_short && !always_advances { Course::MayStall } else { Course::Unknown }
}

fn has(code: &str, word: &str) -> bool {
    words_in(code).any(|it| it == word)
}

fn statements(code: &str) -> impl Iterator<Item = &str> {
    code.split([';', '\n'])
}

/// Whether running the code may change what an expression reads. Any unknown function may.
fn may_change(code: &str, expression: &str) -> bool {
    let changed = statements(code).map(written).collect::<Vec<_>>().join(" ");
    let is_name = |word: &&str| {
        !word.starts_with(char::is_numeric)
            && !KEYWORDS.contains(word)
            && !word.eq_ignore_ascii_case("true")
    };
    let is_set = |name: &str| {
        let lengths = [format!("len({name})"), format!("{name}.length"), format!("{name}.size")];
        let rest = lengths.iter().fold(expression.to_owned(), |it, length| it.replace(length, ""));
        // Setting a cell of a grid leaves its length as it is. One index alone may add to a map.
        let is_whole_set =
            || after_uses(&changed, name).any(|it| !it.starts_with(&INDEX.repeat(2)));
        has(&changed, name) && (has(&rest, name) || is_whole_set())
    };
    let grows = |name: &str| GROWING.iter().any(|how| has_word(code, name, how));
    words_in(expression)
        .filter(is_name)
        .any(|name| is_set(name) || grows(name) || calls_unknown(code))
}

fn calls_unknown(code: &str) -> bool {
    let is_known = |name: &str| KEYWORDS.contains(&name) || has(KNOWN_CALLS, name);
    words_in(code).any(|name| has_word(code, name, "(") && !is_known(name))
}

/// The part of a statement that has the variables which it may set.
fn written(statement: &str) -> String {
    if statement.contains("++")
        || statement.contains("--")
        || has(statement, "for")
        || has(statement, "del")
    {
        return statement.into();
    }
    let plain = statement.replace("<<=", "=").replace(">>=", "=");
    let plain =
        ["===", "!==", "==", "!=", "<=", ">="].iter().fold(plain, |it, test| it.replace(test, " "));
    let mut left = plain.rsplit_once('=').map_or("", |(left, _)| left).trim().to_owned();
    // An index is only read. JavaScript's `[a, b] =` is none.
    while let Some(open) = left.rfind('[').filter(|&at| at > 0 && !left[..at].ends_with(' ')) {
        let close = left[open..].find(']').map_or(left.len(), |length| open + length + 1);
        left.replace_range(open..close, INDEX);
    }
    left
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
            let loops = all(&format!("{head}\n  {body}"));
            assert_eq!(loops.iter().any(|it| it.course != Course::Ends), is_open_ended, "{head}");
        }
    }

    #[test]
    fn a_loop_is_stuck_or_ends_only_if_its_text_leaves_no_doubt() {
        use Course::{Ends, MayStall, Stuck, Unknown};
        for (text, course) in [
            ("for (int c = 0; c < 3; ) {\n  if (b[c] == 0) return 0;\n  filled++;\n}", Stuck),
            ("for (int j = 0; j < n; i++) {\n}", Stuck),
            ("for (int j = 0; j < n; j += step) {\n}", Unknown),
            ("while r >= 0:\n  grid[r][c] = 0\n  cells.append(r)", Stuck),
            ("while True:\n  total += 1", Stuck),
            ("do {\n  x++;\n} while (y < 9);", Stuck),
            ("do {\n  x++;\n} while (x < 9);", Unknown),
            ("while True:\n  k += 1\n  if k > 9:\n    break", Unknown),
            ("while b:\n  a, b = b, a % b", Unknown),
            ("while (b) {\n  [a, b] = [b, a % b];\n}", Unknown),
            ("while (b) {\n  b >>= 1;\n}", Unknown),
            ("while grid[r]:\n  grid[r] = 0", Unknown),
            ("while todo:\n  todo.pop()", Unknown),
            ("while True:\n  work()", Stuck),
            ("while (a &&\n    b < 9) {\n  b *= 2;\n}", Unknown),
            ("while r < 9:\n  if c < 9:\n    c += 1\n  else:\n    r += 1", Unknown),
            ("while r < 9:\n  c += 1\n  if c % 9 == 0:\n    r += 1", Unknown),
            ("while r < len(a):\n  a[r][0] = 0", Stuck),
            ("while 1 < len(a):\n  a = a[1:]", Unknown),
            ("while 1 < len(a):\n  del a[0]", Unknown),
            ("while len(seen) < n:\n  seen[k] = 1\n  k += 1", Unknown),
            ("while busy:\n  work()", Unknown),
            ("while k < 9999:\n  total += k\n  k += 1", Ends),
            ("while (k >= 0)\n{\n  k--;\n}", Ends),
            ("while k < 9:\n  k -= 1", Unknown),
            ("while k < 9:\n  if a[k]:\n    k += 1", MayStall),
            ("while (k < 9) {\n  if (a[k]) k++;\n}", MayStall),
            ("while k < 9:\n  if a[k]: continue\n  k += 1", MayStall),
            ("while k < len(q):\n  q.append(k)\n  k += 1", Unknown),
            ("while (head < tail) {\n  q[tail++] = 0;\n  head++;\n}", Unknown),
        ] {
            assert_eq!(all(text)[0].course, course, "{text}");
        }
    }
}
