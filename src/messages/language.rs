//! The language in which messages are worded.
//!
//! It is one setting for the whole process, since a message is displayed far from where the user chose
//! it. Only the command line and the page change it, so the library's users always get English.

use std::sync::OnceLock;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    English,
    Korean,
}

static CHOSEN: OnceLock<Language> = OnceLock::new();

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    /// Its code in ISO 639-1, which also names its files.
    pub fn code(self) -> &'static str {
        ["en", "ko"][self as usize]
    }

    pub fn current() -> Self {
        CHOSEN.get().copied().unwrap_or(Self::English)
    }

    /// The first choice holds.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }
}
