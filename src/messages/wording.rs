//! Fluent files that are embedded in the program, and parsed when their first message is worded.

use super::Language;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use std::borrow::Cow;
use std::sync::OnceLock;

/// The wording of one part of the program.
pub struct Wording {
    /// Both are by language.
    files: [&'static [&'static str]; Language::ALL.len()],
    bundles: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()],
}

impl Wording {
    /// Takes the texts of the `.ftl` files of each language.
    pub const fn new(english: &'static [&'static str], korean: &'static [&'static str]) -> Self {
        Self { files: [english, korean], bundles: [const { OnceLock::new() }; _] }
    }

    /// The words of an entry. A test checks the entries, so a missing one only shows as its id.
    pub fn word(
        &'static self,
        language: Language,
        id: &str,
        values: &FluentArgs<'_>,
    ) -> Cow<'static, str> {
        let bundle = self.bundles[language as usize].get_or_init(|| self.parse(language));
        match bundle.get_message(id).and_then(|entry| entry.value()) {
            Some(pattern) => bundle.format_pattern(pattern, Some(values), &mut Vec::new()),
            None => id.to_owned().into(),
        }
    }

    /// The words of an entry that is one line without values, straight from the embedded file.
    pub fn line(&'static self, language: Language, id: &str) -> &'static str {
        match self.word(language, id, &FluentArgs::new()) {
            Cow::Borrowed(line) => line,
            Cow::Owned(_) => "",
        }
    }

    fn parse(&self, language: Language) -> FluentBundle<FluentResource> {
        let locale = language.code().parse::<unic_langid::LanguageIdentifier>().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The marks that isolate values for right-to-left text would show in a terminal.
        bundle.set_use_isolating(false);
        for &file in self.files[language as usize] {
            let entries = FluentResource::try_new(file.into()).expect("a test parses every file");
            bundle.add_resource_overriding(entries);
        }
        bundle
    }
}

/// Every wording is a `static`, so its address tells it from the others.
impl PartialEq for Wording {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Wording {}

/// A wording never changes once it is parsed. The public errors hold one, and are unwind safe.
impl std::panic::RefUnwindSafe for Wording {}
