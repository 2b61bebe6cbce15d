//! How the judge lists a problem, and the names by which people call it.

use unicode_normalization::UnicodeNormalization;

/// A problem's entry in the judge's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Listing {
    /// As the problem's address has it.
    pub number: u32,
    /// In Korean.
    pub title: &'static str,
    /// The judge's own rating, from 1 up.
    pub level: u8,
}

impl Listing {
    /// Whether this is its number, its title or its address.
    pub(crate) fn is_named(&self, name: &str) -> bool {
        let after = name.split_once("/lessons/").map(|it| it.1);
        let in_address = after.and_then(|it| it.split(['/', '?', '#']).next());
        in_address.unwrap_or(name).trim() == self.number.to_string()
            || folded(self.title) == folded(name)
            || bare(self.title) == bare(name)
    }

    /// Whether its number or its title has this word in it.
    pub(crate) fn mentions(&self, word: &str) -> bool {
        self.is_named(word)
            || folded(&format!("{}{}", self.number, self.title)).contains(&folded(word))
    }
}

/// Folded, and without a start such as `[1차]` or `1번 /`, which a title has in some lists and not in others.
pub fn bare(title: &str) -> String {
    folded(title.rsplit([']', '/']).next().unwrap_or(title))
}

/// Only the letters and digits, in lower case. macOS keeps the letters of Hangul apart in a file's name.
pub fn folded(text: &str) -> String {
    text.nfc().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
