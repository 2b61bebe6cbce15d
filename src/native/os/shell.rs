//! Command lines as the system's shell writes them: PowerShell on Windows, and a POSIX shell elsewhere.

use crate::messages::escape::printable_path;
use std::ffi::OsStr;

/// PowerShell takes each of these for a single quote.
const SINGLE_QUOTES: [char; 5] = ['\'', '\u{2018}', '\u{2019}', '\u{201a}', '\u{201b}'];

/// One word of a command that a report prints, so that it can be pasted.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    if cfg!(windows) { powershell_word(word.as_ref()) } else { posix_word(word.as_ref()) }
}

/// The words of a line such as `g++ -std=c++20`, unless a quote is left open.
pub fn split_words(line: &str) -> Option<Vec<String>> {
    // There a backslash parts folders, and escapes nothing.
    const STAND_IN: &str = "\0";
    if !cfg!(windows) {
        return shlex::split(line);
    }
    let words = shlex::split(&line.replace('\\', STAND_IN))?;
    Some(words.iter().map(|word| word.replace(STAND_IN, "\\")).collect())
}

/// Control characters, which cannot be printed, are spelt as bash does.
fn posix_word(word: &OsStr) -> String {
    let printable = word.to_str().filter(|text| printable_path(text.as_ref()) == *text);
    match printable.and_then(|text| shlex::try_quote(text).ok()) {
        Some(quoted) => quoted.into(),
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}

fn powershell_word(word: &OsStr) -> String {
    let text = printable_path(word.as_ref());
    let is_plain = |symbol: char| symbol.is_alphanumeric() || r"_-+./\:".contains(symbol);
    if !text.is_empty() && !text.starts_with('-') && text.chars().all(is_plain) {
        return text;
    }
    let double = |text: String, quote: &char| text.replace(*quote, &format!("{quote}{quote}"));
    format!("'{}'", SINGLE_QUOTES.iter().fold(text, double))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn powershell_gets_quotes_only_where_it_needs_them() {
        for (word, quoted) in [
            (r"C:\풀이\a-1.py", r"C:\풀이\a-1.py"),
            ("내 풀이.py", "'내 풀이.py'"),
            ("it's $HOME.py", "'it''s $HOME.py'"),
            ("it’s.py", "'it’’s.py'"),
            ("a,b;(c)@`.py", "'a,b;(c)@`.py'"),
            ("-a.py", "'-a.py'"),
            ("", "''"),
        ] {
            assert_eq!(powershell_word(word.as_ref()), quoted);
        }
    }
}
