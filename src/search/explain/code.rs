//! Reading a solution's text just far enough to find its blocks and its functions.
//!
//! Both are found by their first line and by indentation, which serves every language.

use crate::problem::read::text::{is_in_word, words_in};

/// Words that are followed by a bracket, and name no function.
pub const KEYWORDS: [&str; 7] = ["if", "elif", "for", "foreach", "while", "switch", "catch"];
/// How many lines the head of a function may take.
const LONGEST_HEAD: usize = 6;
/// Words after which a name is a new variable.
const DECLARING: [&str; 6] = ["int", "long", "size_t", "auto", "let", "const"];

/// The name of the innermost function that has this line in it.
pub fn function_around(text: &str, line: u32) -> Option<&str> {
    let lines = without_comments(text);
    let at = (line as usize).checked_sub(1).filter(|&at| at < lines.len())?;
    let heads = (0..at).rev().filter(|&first| end_of_block(&lines, first) >= at);
    heads.filter_map(|first| name_in(&lines[first..])).next()
}

/// The lines in the body of a loop that call this function.
pub fn calls_in_loops(text: &str, name: &str) -> Vec<u32> {
    let lines = without_comments(text);
    let starts_a_loop =
        |at: usize| matches!(words_in(lines[at]).next(), Some("for" | "foreach" | "while" | "do"));
    let is_in_a_loop =
        |at: usize| (0..at).any(|first| starts_a_loop(first) && end_of_block(&lines, first) >= at);
    let calls = (0..lines.len()).filter(|&at| has_word(lines[at], name, "(") && is_in_a_loop(at));
    calls.map(|at| at as u32 + 1).collect()
}

/// Whether this line calls that function.
pub fn calls(text: &str, line: u32, name: &str) -> bool {
    let mut numbered = without_comments(text).into_iter().zip(1..);
    numbered.any(|(code, number)| number == line && has_word(code, name, "("))
}

/// `def f(` and `int f(` have the name before the bracket, and `const f = (` before the equals sign.
fn name_in<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let (before, _) = lines[0].split_once('(')?;
    // The arguments of a long call are indented too, but no body follows them.
    let head = lines[..lines.len().min(LONGEST_HEAD)].join(" ");
    let after_parameters = head.split_once(')')?.1.trim_start();
    let has_body = words_in(before).any(|word| word == "def" || word == "fun" || word == "func")
        || ["{", "=>", "->", "throws", "const"].iter().any(|it| after_parameters.starts_with(it));
    let is_statement = words_in(before).any(|word| KEYWORDS.contains(&word));
    let name = words_in(before.split('=').next()?).last()?;
    (has_body && !is_statement && !before.contains('.')).then_some(name)
}

/// Whether the text uses this name with `next` after it.
pub fn has_word(text: &str, name: &str, next: &str) -> bool {
    after_uses(text, name).any(|after| after.starts_with(next))
}

/// What follows each use of a name. A declaration is no use.
pub fn after_uses<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    text.match_indices(name).filter_map(move |(at, _)| {
        let before = &text[..at];
        let last_word = before.trim_end().rsplit(|it| !is_in_word(it)).next()?;
        let is_use = !before.ends_with(is_in_word) && !DECLARING.contains(&last_word);
        is_use.then(|| text[at + name.len()..].trim_start())
    })
}

/// The lines of the text. In Python `//` divides, and a mark between quotes starts no comment.
pub fn without_comments(text: &str) -> Vec<&str> {
    let is_python = text.lines().any(|line| line.trim_start().starts_with("def "));
    let is_unquoted = |code: &&str| code.matches(['"', '\'']).count().is_multiple_of(2);
    let code = text.lines().map(|line| {
        let marks = line.match_indices(if is_python { "#" } else { "//" });
        marks.map(|(at, _)| &line[..at]).find(is_unquoted).unwrap_or(line)
    });
    code.collect()
}

/// The index of the last line that is indented under this one, or that closes its brace.
pub fn end_of_block(lines: &[&str], first: usize) -> usize {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let own_indent = indent(lines[first]);
    let mut last = first;
    for (at, line) in lines.iter().enumerate().skip(first + 1) {
        let code = line.trim();
        if code.is_empty() {
            continue;
        }
        let is_inside = indent(line) > own_indent || code == "{";
        if is_inside || (indent(line) == own_indent && code.starts_with('}')) {
            last = at;
        }
        if !is_inside {
            break;
        }
    }
    last
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_call_counts_after_a_division_or_a_quoted_mark_but_not_in_a_comment() {
        let text = "def f(n):\n  n // 2 + f(n)\n  n == '#' and f(n)\n  n  # f(n)";
        assert_eq!([2, 3, 4].map(|line| calls(text, line, "f")), [true, true, false]);
    }

    #[test]
    fn a_line_belongs_to_the_function_above_it() {
        let source = "int f(int a)\n{\n  if (a) {\n    g();\n  }\n}\nconst h = (b) => {\n  b.map((c) => {\n    c;";
        let names = [4, 9, 1, 99].map(|line| function_around(source, line));
        assert_eq!(names, [Some("f"), Some("h"), None, None]);
        for head in ["int f(int a,\n  int b) {", "fun f(n: Int) =", "const f = (n) =>"] {
            assert_eq!(function_around(&format!("{head}\n  g()\n  g()"), 3), Some("f"), "{head}");
        }
        assert_eq!(
            function_around("def f(a):\n  total = sum(\n    g(b) for b in a)", 3),
            Some("f")
        );
    }
}
