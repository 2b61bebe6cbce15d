//! Reading a source text just far enough to find or change a name in it.

use regex_lite::{Captures, Regex};
use std::ops::Range;

/// The text with spaces for its comments and strings, so that all else is at the same offset. This suits
/// the languages that write them as C does.
pub fn without_comments(text: &str) -> String {
    let pattern = r#"//.*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"#;
    let blank = |found: &Captures<'_>| {
        found[0].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect::<String>()
    };
    Regex::new(pattern).expect("the pattern is valid").replace_all(text, blank).into()
}

/// Where the first group of a pattern matches, each time that it does.
pub fn find(pattern: &str, code: &str) -> Vec<Range<usize>> {
    let pattern = Regex::new(pattern).expect("the pattern is valid");
    pattern.captures_iter(code).filter_map(|found| Some(found.get(1)?.range())).collect()
}

/// The text with something else in each of these places, which are in order.
pub fn replace(text: &str, places: Vec<Range<usize>>, other: &str) -> String {
    let mut text = text.to_owned();
    for place in places.into_iter().rev() {
        text.replace_range(place, other);
    }
    text
}
