//! Strings in another encoding.

use crate::stress::drivers::code::find;

/// The first line with a string that was saved in another encoding, such as CP949. Its text is lost.
pub fn garbled_line(text: &str) -> Option<u32> {
    let is_garbled =
        |line: &str| !find(r#"^(?:[^#/]|/[^/*])*?(["'][^"']*\x{FFFD})"#, line).is_empty();
    let mut lines = text.lines().zip(1..).filter(|(line, _)| line.contains('\u{fffd}'));
    Some(lines.find(|(line, _)| is_garbled(line))?.1)
}
