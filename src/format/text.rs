//! Users' text on its way to a terminal or into a printed command.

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
