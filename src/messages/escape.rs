//! Users' text on its way to a terminal.
//!
//! File names, cases and what a solution prints may hold control characters, which a terminal
//! would obey. These functions spell them out, so that users' text stays text.

/// How many characters of a user's text an error quotes.
const LONGEST_QUOTE: usize = 40;
const LONGEST_VALUE: usize = 400;

/// The start of a user's text in backquotes, safe to print.
pub fn quote(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    format!("`{}{}`", start.escape_debug(), if start.len() < text.len() { "..." } else { "" })
}

/// A value's JSON, or its start if it would fill a screen.
pub fn shortened(json: &str) -> String {
    visible(&cut(json, LONGEST_VALUE))
}

pub fn cut(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// The same JSON, with escapes for the characters that look like a space or like nothing.
pub fn visible(json: &str) -> String {
    let mut shown = String::with_capacity(json.len());
    for symbol in json.chars() {
        let is_unseen =
            matches!(symbol, '\u{7f}'..='\u{9f}' | '\u{200b}'..='\u{200f}' | '\u{feff}');
        if is_unseen || changes_direction(symbol) || symbol.is_whitespace() && !symbol.is_ascii() {
            shown += &format!("\\u{:04x}", u32::from(symbol));
        } else {
            shown.push(symbol);
        }
    }
    shown
}

fn changes_direction(symbol: char) -> bool {
    matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with its control characters spelt out, but for line breaks and tabs.
pub fn escape_controls(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.replace("\r\n", "\n").chars() {
        let is_control = symbol.is_control() && !matches!(symbol, '\n' | '\t');
        if is_control || changes_direction(symbol) {
            safe.extend(symbol.escape_default());
        } else {
            safe.push(symbol);
        }
    }
    safe
}

/// A path on one line.
pub fn printable_path(path: &std::path::Path) -> String {
    escape_controls(&path.to_string_lossy()).replace('\n', "\\n")
}
