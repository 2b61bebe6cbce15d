//! Users' text on its way to a terminal or into a printed command.

use std::ffi::OsStr;
use std::path::Path;

/// The text with its control characters spelt out, but for line breaks and tabs.
pub fn harmless(text: &str) -> String {
    let is_risky = |symbol: char| {
        symbol.is_control() && !matches!(symbol, '\n' | '\t')
            || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let mut safe = String::with_capacity(text.len());
    for symbol in text.replace("\r\n", "\n").chars() {
        if is_risky(symbol) { safe.extend(symbol.escape_default()) } else { safe.push(symbol) }
    }
    safe
}

/// A path on one line.
pub fn shown(path: &Path) -> String {
    harmless(&path.to_string_lossy()).replace('\n', "\\n")
}

/// The start of a user's text, safe to print.
pub fn quote(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("`{}{}`", start.escape_debug(), if start.len() < text.len() { "..." } else { "" })
}

/// One word for a POSIX shell. Control characters, which cannot be printed, are spelt as bash does.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let bytes = word.as_ref().as_encoded_bytes();
    let is_plain = |symbol: char| symbol.is_alphanumeric() || "_-./+:,".contains(symbol);
    match word.as_ref().to_str().filter(|text| shown(text.as_ref()) == *text) {
        Some(text) if !text.is_empty() && text.chars().all(is_plain) => text.into(),
        Some(text) => format!("'{}'", text.replace('\'', r"'\''")),
        None => format!("$'{}'", bytes.escape_ascii()),
    }
}
