//! Finding and changing what stands at the top level of a source text.

pub use crate::stress::drivers::code::{find, without_comments};
use std::ops::Range;

/// The text with spaces for its comments, its strings and all that is between braces.
pub fn top_level(text: &str) -> String {
    let mut depth = 0_usize;
    let mut outer = String::new();
    for symbol in without_comments(text).chars() {
        if symbol == '}' {
            depth = depth.saturating_sub(1);
        }
        if depth == 0 || symbol == '\n' {
            outer.push(symbol);
        } else {
            outer += &" ".repeat(symbol.len_utf8());
        }
        if symbol == '{' {
            depth += 1;
        }
    }
    outer
}

/// The text with something else in each of these places, which are in order.
pub fn replace(text: &str, places: Vec<Range<usize>>, other: &str) -> String {
    let mut text = text.to_owned();
    for place in places.into_iter().rev() {
        text.replace_range(place, other);
    }
    text
}

/// Without its package line, as Java, Kotlin and Go write it. The other lines stay where they are.
pub fn without_package(text: &str) -> String {
    replace(text, find(r"(?m)^[ \t]*(package[ \t]+[^\s;]+[ \t]*;?)", &top_level(text)), "")
}

/// The names of the classes that are inside no other, in quotes and with commas.
pub fn class_names(text: &str) -> String {
    let pattern =
        r"(?:^|[^:.\w])(?:enum\s+class|class|enum|interface|object|record)\s+([^\s{(<:;]+)";
    let names = find(pattern, &top_level(text)).into_iter().map(|at| format!("\"{}\"", &text[at]));
    names.collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
#[test]
fn comments_strings_and_inner_classes_hide_nothing_and_add_nothing() {
    let text = "/* package no; */ package 알고리즘.dfs; // class No {\n\
                final class 풀이 { class Inner { char c = '}'; String s = \"} class No\"; } }\n\
                record Cell(int row) {}";
    assert_eq!(class_names(text), r#""풀이", "Cell""#);
    assert_eq!(without_package(text), text.replace("package 알고리즘.dfs;", ""));
}
