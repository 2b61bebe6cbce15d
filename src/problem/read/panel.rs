//! The judge's result panel and explanations, parts of which may look like cases.

use super::labels::{is_input, is_label};
use super::text::{Text, words_in};
use std::io::Read;

/// The word by which a panel is known.
pub const INPUT_LABEL: &str = "입력값";

/// After the first word of a line in a panel: skips the rest of a result, or all that was printed.
pub fn skip_output(text: &mut Text<impl Read>, word: &str) {
    match word {
        "실행" if is_at_label(text, "결과") => drop(text.rest_of_line()),
        "출력" if is_at_label(text, "") => skip_lines(text, |_| false),
        _ => {}
    }
}

/// Whether the rest of a label comes next, with the mark that the judge gives it.
fn is_at_label(text: &mut Text<impl Read>, rest: &str) -> bool {
    let is_space = |next: char| matches!(next, ' ' | '\u{a0}');
    text.look_ahead(|text| {
        text.take_while(is_space);
        let has_rest = text.word() == rest;
        text.take_while(is_space);
        has_rest && text.peek().is_some_and(|next| "〉\u{2329}>\t".contains(next))
    })
}

/// Skips an explanation or a trace, whose numbers are no values.
pub fn skip_paragraph(text: &mut Text<impl Read>) {
    skip_lines(text, |words| words.first().is_none_or(|it| is_label(it)));
}

/// Skips what follows a statement's heading `입출력 예 설명`, as far as it is in Korean.
pub fn skip_korean(text: &mut Text<impl Read>) {
    if text.look_ahead(Text::rest_of_line).trim().is_empty() {
        skip_lines(text, |words| {
            words.first().is_some_and(|it| is_input(it) || words.concat().is_ascii())
        });
    }
}

/// What a solution has printed goes on up to the panel's next test, or to its end.
fn skip_lines(text: &mut Text<impl Read>, also_ends: fn(&[&str]) -> bool) {
    loop {
        text.rest_of_line();
        let line_end = text.cursor;
        let is_over = text.take().is_none();
        let line = text.rest_of_line();
        let words: Vec<&str> = words_in(&line).collect();
        let ends_prints = match words[..] {
            ["테스트", next, ..] => next == "결과" || next.parse::<u32>().is_ok(),
            [INPUT_LABEL, ..] => true,
            _ => is_over,
        };
        if ends_prints || also_ends(&words) {
            text.cursor = line_end;
            return;
        }
    }
}
