//! Quoting for the commands that reports print, so that they can be pasted into a shell.

use crate::messages::escape::printable_path;
use std::ffi::OsStr;

/// One word for a POSIX shell. Control characters, which cannot be printed, are spelt as bash does.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref();
    let printable = word.to_str().filter(|text| printable_path(text.as_ref()) == *text);
    match printable.and_then(|text| shlex::try_quote(text).ok()) {
        Some(quoted) => quoted.into(),
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}
