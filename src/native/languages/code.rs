//! Finding and changing what stands at the top level of a source text.

pub use crate::search::drivers::code::{find, replace, without_comments};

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

/// Without its package line, as Java, Kotlin and Go write it. The other lines stay where they are.
pub fn without_package(text: &str) -> String {
    replace(text, find(r"(?m)^[ \t]*(package[ \t]+[^\s;]+[ \t]*;?)", &top_level(text)), "")
}

/// With another name for the user's `main`, so that ours can be added.
pub fn without_main(text: &str) -> String {
    replace(text, find(r"\b(main)\s*\(", &top_level(text)), "boardgenOwnMain")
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
