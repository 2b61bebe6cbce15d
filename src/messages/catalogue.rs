//! Fluent files that are embedded in the program, and parsed when their first message is worded.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use std::borrow::Cow;
use std::sync::OnceLock;

/// The wording of one part of the program.
pub struct Catalogue {
    files: &'static [&'static str],
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Catalogue {
    /// Takes the texts of `.ftl` files.
    pub const fn new(files: &'static [&'static str]) -> Self {
        Self { files, bundle: OnceLock::new() }
    }

    /// The words of an entry. A test checks the entries, so a missing one only shows as its id.
    pub fn word(&'static self, id: &str, values: &FluentArgs<'_>) -> Cow<'static, str> {
        let bundle = self.bundle.get_or_init(|| self.parse());
        match bundle.get_message(id).and_then(|entry| entry.value()) {
            Some(pattern) => bundle.format_pattern(pattern, Some(values), &mut Vec::new()),
            None => id.to_owned().into(),
        }
    }

    /// The words of an entry that is one line without values, straight from the embedded file.
    pub fn line(&'static self, id: &str) -> &'static str {
        match self.word(id, &FluentArgs::new()) {
            Cow::Borrowed(line) => line,
            Cow::Owned(_) => "",
        }
    }

    fn parse(&self) -> FluentBundle<FluentResource> {
        let english = "en".parse::<unic_langid::LanguageIdentifier>().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![english]);
        // The marks that isolate values for right-to-left text would show in a terminal.
        bundle.set_use_isolating(false);
        for &file in self.files {
            let entries = FluentResource::try_new(file.into()).expect("a test parses every file");
            bundle.add_resource_overriding(entries);
        }
        bundle
    }
}

/// Every catalogue is a `static`, so its address tells it from the others.
impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Catalogue {}

/// A catalogue never changes once it is parsed. The public errors hold one, and are unwind safe.
impl std::panic::RefUnwindSafe for Catalogue {}
