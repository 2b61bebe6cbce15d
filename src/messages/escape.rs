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

/// The text, or its start if it would fill a screen.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_VALUE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// The text with its control characters spelt out, but for line breaks and tabs.
pub fn escape_controls(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.replace("\r\n", "\n").chars() {
        let is_control = symbol.is_control() && !matches!(symbol, '\n' | '\t');
        let changes_direction = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if is_control || changes_direction {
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
