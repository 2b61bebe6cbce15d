//! Choosing the language, and putting clap's own words into it.
//!
//! The help is worded while the parser is built, so `--lang` is looked for before parsing. clap speaks only
//! English: in another language its errors are worded anew from their kind, and the few fixed phrases of
//! its help are exchanged.

use super::problem::Named;
use super::{Cli, DRAWN_COMMAND, note};
use crate::messages::{Language, Message, message};
use clap::builder::PossibleValue;
use clap::error::{ContextKind, Error, ErrorKind};
use clap::{CommandFactory, FromArgMatches, ValueEnum};
use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.code()))
    }
}

/// The command line, or the exit code after help or a mistake has been printed.
pub fn parse() -> Result<Cli, ExitCode> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    // Only `--lang` may come before the command.
    let is_lang = |at: usize| {
        arguments[at].to_string_lossy().starts_with("--lang") || arguments[at - 1] == "--lang"
    };
    if let Some(at) = (1..arguments.len()).find(|&at| !is_lang(at)) {
        let is_number = arguments[at].to_string_lossy().ends_with(|it: char| it.is_ascii_digit());
        match Named::parse(&arguments[at]) {
            Ok(Named::Game(game)) => arguments[at] = game.name.into(),
            Err(_) if !is_number => {}
            _ => arguments.insert(at, DRAWN_COMMAND.into()),
        }
    }
    let code = flag_value(&arguments).or_else(locale).unwrap_or_default();
    let is_named =
        |language: &Language| code.split(['-', '_', '.', ':']).next() == Some(language.code());
    Language::ALL.into_iter().find(is_named).unwrap_or(Language::English).choose();

    // clap would wrap a line inside one of its phrases, which then could not be exchanged.
    let is_english = Language::current() == Language::English;
    let command = if is_english { Cli::command() } else { Cli::command().term_width(0) };
    let parsed = command.try_get_matches_from(arguments).and_then(|it| Cli::from_arg_matches(&it));
    parsed.map_err(|error| {
        // A closed pipe changes no exit code.
        let _ = if is_english { error.print() } else { print_translated(&error) };
        ExitCode::from(error.exit_code() as u8)
    })
}

/// A terminal's variables count on Windows and macOS too, ahead of the system's setting.
fn locale() -> Option<String> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let named = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    named.or_else(sys_locale::get_locale)
}

fn flag_value(arguments: &[OsString]) -> Option<String> {
    let mut words = arguments.iter().map(|it| it.to_string_lossy()).take_while(|word| word != "--");
    let flag = words.find(|word| word == "--lang" || word.starts_with("--lang="))?;
    flag.strip_prefix("--lang=").map(String::from).or_else(|| words.next().map(String::from))
}

fn print_translated(error: &Error) -> std::io::Result<()> {
    let is_help = matches!(
        error.kind(),
        ErrorKind::DisplayHelp
            | ErrorKind::DisplayVersion
            | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
    );
    let styled = || in_our_words(error.render().ansi().to_string());
    match (is_help, error.use_stderr()) {
        (true, false) => return write!(anstream::stdout(), "{}", styled()),
        (true, true) => return write!(anstream::stderr(), "{}", styled()),
        (false, _) => note(message!("error", cause = mistake(error))),
    }
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    if let Some(reason) = std::error::Error::source(error).filter(|it| it.is::<Message>()) {
        note(format!("  {reason}"));
    }
    if let Some(values) = context(ContextKind::ValidValue) {
        note(format!("  {} {values}", message!("frame-values")));
    }
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    if let Some(names) = suggestions.into_iter().find_map(context) {
        note(format!("  {}", message!("usage-similar", names)));
    }
    note(format!("\n{}", message!("usage-more")));
    Ok(())
}

fn mistake(error: &Error) -> Message {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let name = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    match error.kind() {
        ErrorKind::UnknownArgument => message!("usage-unknown", name),
        ErrorKind::InvalidSubcommand => {
            message!("usage-unknown", name = context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::InvalidValue if value.is_empty() => message!("usage-no-value", name),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            message!("usage-bad-value", name, value)
        }
        ErrorKind::MissingRequiredArgument => message!("usage-missing", name),
        ErrorKind::ArgumentConflict => {
            message!("usage-conflict", name, other = context(ContextKind::PriorArg))
        }
        _ => message!("usage-other"),
    }
}

fn in_our_words(help: String) -> String {
    // A phrase comes before any other that it begins with.
    let phrases = [
        message!("frame-usage"),
        message!("frame-commands"),
        message!("frame-arguments"),
        message!("frame-options"),
        message!("frame-values"),
        message!("frame-values-inline"),
        message!("frame-default"),
        message!("frame-help-short"),
        message!("frame-help-long"),
        message!("frame-help-command"),
        message!("frame-help"),
        message!("frame-version"),
    ];
    phrases.iter().fold(help, |help, phrase| help.replace(&phrase.english(), &phrase.to_string()))
}
