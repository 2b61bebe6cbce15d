//! All wording.
//!
//! Code never builds a sentence. It builds a [`Message`], which is the id of an entry in a
//! [Fluent](https://projectfluent.org) file and the values that the entry needs. Words appear only
//! when a message is displayed, so nothing can match on them, and a translation touches no code.
//!
//! The shared entries are in a folder for each language. Each game keeps its
//! words in its own folder, as a [`Wording`] of its own.

pub mod escape;
mod language;
mod wording;

pub use language::Language;
pub use wording::Wording;

use fluent_bundle::{FluentArgs, FluentValue};
use std::borrow::Cow;
use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The texts of one language's files, as far as this build needs them.
macro_rules! files {
    ($folder:literal) => {
        &[
            include_str!(concat!($folder, "/cases.ftl")),
            include_str!(concat!($folder, "/stress.ftl")),
            include_str!(concat!($folder, "/clues.ftl")),
            include_str!(concat!($folder, "/built_in.ftl")),
            #[cfg(feature = "front-end")]
            include_str!(concat!($folder, "/commands.ftl")),
            #[cfg(feature = "cli")]
            include_str!(concat!($folder, "/help.ftl")),
            #[cfg(feature = "cli")]
            include_str!(concat!($folder, "/system.ftl")),
            #[cfg(feature = "front-end")]
            include_str!(concat!($folder, "/problem_file.ftl")),
            #[cfg(feature = "page")]
            include_str!(concat!($folder, "/page.ftl")),
        ]
    };
}

/// The wording of everything but the problems.
pub static SHARED: Wording = Wording::new(files!("en"), files!("ko"));

/// Builds a [`Message`]: `message!("id", name = value, other)`, where `other` is short for
/// `other = other`. A problem names its wording first: `message!(MESSAGES, "id")`.
macro_rules! message {
    ($id:literal $($arguments:tt)*) => {{
        use $crate::messages::SHARED;
        $crate::messages::message!(SHARED, $id $($arguments)*)
    }};
    ($wording:ident, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::Message::new(&$wording, $id)
            $(.with(stringify!($name), $crate::messages::message!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use message;

/// Something to tell the user, not yet put into words. `Display` words it.
#[derive(Clone, PartialEq, Eq)]
pub struct Message {
    wording: &'static Wording,
    id: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

/// A value in a message.
#[derive(Clone, PartialEq, Eq)]
pub enum Argument {
    /// A count, which can choose a plural form.
    Number(i32),
    /// Shown as it is, in every language.
    Text(String),
    /// Words in each language.
    Both([&'static str; 2]),
    Message(Message),
}

impl Message {
    pub fn new(wording: &'static Wording, id: impl Into<Cow<'static, str>>) -> Self {
        Self { wording, id: id.into(), arguments: Vec::new() }
    }

    /// For a built-in problem, whose one file has its few sentences in English and in Korean.
    pub fn in_both(words: [&'static str; 2]) -> Self {
        message!("verbatim", text = Argument::Both(words))
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// The words for a file that programs read, which must not depend on the user's language.
    pub fn english(&self) -> String {
        self.word(Language::English).into()
    }

    fn word(&self, language: Language) -> Cow<'static, str> {
        let mut values = FluentArgs::new();
        for (name, argument) in &self.arguments {
            let value = match argument {
                Argument::Number(number) => FluentValue::from(number),
                Argument::Text(text) => FluentValue::from(text.as_str()),
                Argument::Both(words) => FluentValue::from(words[language as usize]),
                Argument::Message(message) => FluentValue::from(message.word(language)),
            };
            values.set(*name, value);
        }
        self.wording.word(language, &self.id, &values)
    }

    /// The items as one phrase, such as `a, b and c`.
    pub fn all_of(items: impl IntoIterator<Item = Self>) -> Self {
        let mut items: Vec<Self> = items.into_iter().collect();
        let last = items.pop().unwrap_or_else(|| message!("verbatim", text = ""));
        match items.into_iter().reduce(|first, last| message!("list-comma", first, last)) {
            Some(first) => message!("list-and", first, last),
            None => last,
        }
    }
}

/// A phrase such as "lines 3 and 16".
pub fn listed(lines: &[u32]) -> Message {
    let numbers = Message::all_of(lines.iter().map(|&line| message!("line-number", line)));
    message!("lines", count = lines.len(), numbers)
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.word(Language::current()))
    }
}

/// `unwrap` shows this form, so it is the words too.
impl fmt::Debug for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_string().fmt(out)
    }
}

impl std::error::Error for Message {}

/// In JSON a message is its words.
impl serde::Serialize for Message {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

macro_rules! arguments_from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Argument {
            /// Fluent's numbers are floats, which would round a large seed, so that stays text.
            fn from(number: $integer) -> Self {
                i32::try_from(number).map_or_else(|_| Self::Text(number.to_string()), Self::Number)
            }
        }
    )*};
}
arguments_from_integers!(u8, u32, u64, usize, i64);

impl From<bool> for Argument {
    /// An entry selects on it with the variants `[yes]` and `[no]`.
    fn from(is_so: bool) -> Self {
        Self::from(if is_so { "yes" } else { "no" })
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&Path> for Argument {
    fn from(path: &Path) -> Self {
        Self::Text(escape::printable_path(path))
    }
}

impl From<&PathBuf> for Argument {
    fn from(path: &PathBuf) -> Self {
        path.as_path().into()
    }
}

impl From<Duration> for Argument {
    /// In seconds, to the millisecond.
    fn from(time: Duration) -> Self {
        Self::Text(format!("{:.3}", time.as_secs_f64()))
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    static TEST: Wording = Wording::new(
        &["\
apples = { $count ->
    [one] one apple
   *[other] { $count } apples
} for { $whom }
"],
        &[],
    );

    fn apples(count: u64, whom: impl Into<Argument>) -> Message {
        Message::new(&TEST, "apples").with("count", count).with("whom", whom)
    }

    #[test]
    fn counts_choose_their_form_and_messages_nest() {
        assert_eq!(apples(1, apples(2, "me")).to_string(), "one apple for 2 apples for me");
    }

    #[test]
    fn large_numbers_stay_exact_and_text_stays_text() {
        let worded = apples(u64::MAX, "{ $count }").to_string();
        assert_eq!(worded, "18446744073709551615 apples for { $count }");
    }
}
