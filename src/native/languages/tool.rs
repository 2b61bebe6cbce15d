//! Finding a language's compiler or interpreter, as its user has set it up.
//!
//! A name on the PATH is often a version manager's shim, which picks the real program by a file such as
//! `.python-version` in the current folder. So the tool is first asked, in the solution's folder, which
//! version it is and where it really lies. Its answer also tells one cached build from another.

use super::Language;
use crate::messages::{Message, message};
use crate::native::os::{CommandLine, INSTALLER, address_space_limit, split_words};
use crate::native::process::Worker;
use anyhow::bail;
use std::ffi::OsString;
use std::path::{Path, PathBuf, absolute};
use std::time::Duration;

const PROBE_LIMIT: Duration = Duration::from_secs(30);
const PROBE_MEMORY: u64 = 4 << 30;

/// How to ask a tool about itself.
pub struct Probe {
    pub arguments: &'static [&'static str],
    /// Finds in what it printed the text that starts with its version, and the real program.
    pub read: fn(&str) -> (&str, Option<PathBuf>),
    /// The oldest major and minor version that will do.
    pub oldest: [u32; 2],
    /// Variables that would make it differ from the judge's.
    pub unset: &'static [&'static str],
    /// Variables that it always gets.
    pub set: &'static [(&'static str, &'static str)],
}

pub struct Tool {
    pub command: CommandLine,
    /// What it said about itself.
    pub identity: String,
    /// Digits and dots, or nothing if it did not say.
    pub version: String,
    /// Whether the user named it.
    pub is_chosen: bool,
}

/// The tool that `chosen` or the language's variable names, or else the first usual one that works.
pub fn find(
    language: &Language,
    chosen: Option<&Path>,
    home: &Path,
    scratch: &Path,
) -> anyhow::Result<Tool> {
    let Language { name, variable, how_to_install, .. } = *language;
    let from_variable = std::env::var_os(variable).filter(|value| !value.is_empty());
    let chosen = chosen.map(OsString::from).or(from_variable);
    let candidates = match &chosen {
        Some(line) => vec![line.clone()],
        None => language.tools.iter().map(OsString::from).collect(),
    };
    let mut first_refusal = None;
    for command in candidates.iter().filter_map(|line| locate(line)) {
        match probe(language, command, chosen.is_some(), home, scratch)? {
            Ok(tool) => return Ok(tool),
            Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
        }
    }
    let tool = Path::new(&candidates[0]);
    let why = first_refusal.unwrap_or(message!("tool-missing", language = name, tool));
    bail!(message!("tool-unusable", why, advice = how_to_install(INSTALLER), variable))
}

/// A program, or a program and its arguments as in `g++ -std=c++20`.
pub fn locate(line: &std::ffi::OsStr) -> Option<CommandLine> {
    let on_path = |program: &std::ffi::OsStr| absolute(which::which(program).ok()?).ok();
    if let Some(program) = on_path(line) {
        return Some(CommandLine::new(program));
    }
    let words = split_words(line.to_str()?)?;
    Some(CommandLine::new(on_path(words.first()?.as_ref())?).args(&words[1..]))
}

fn probe(
    language: &Language,
    command: CommandLine,
    is_chosen: bool,
    home: &Path,
    scratch: &Path,
) -> anyhow::Result<Result<Tool, Message>> {
    let Probe { arguments, read, oldest, unset, set } = language.probe;
    let prepared = |command: CommandLine| {
        set.iter()
            .fold(command.without_env(unset), |command, (name, value)| command.env(name, value))
    };
    let question = prepared(command.clone()).args(arguments).in_folder(home);
    let (has_answered, printed) =
        Worker::new(scratch, PROBE_MEMORY)?.run_tool(&question, PROBE_LIMIT)?;
    let tool = command.program();
    if !has_answered {
        let printed = printed.lines().take(6).collect::<Vec<_>>().join("\n");
        let failure = message!("tool-fails", tool, printed);
        // No other tool would fare better, and installing one would not help.
        anyhow::ensure!(address_space_limit().is_none(), with_limit_hint(failure));
        return Ok(Err(failure));
    }
    if printed.lines().any(|line| line.starts_with("Target: ") && line.contains("-msvc")) {
        return Ok(Err(message!("tool-targets-msvc", tool)));
    }
    let (version, real) = read(&printed);
    let version = version.split(|it: char| !it.is_ascii_digit() && it != '.').next().unwrap_or("");
    let numbers: Vec<u32> = version.split('.').map_while(|part| part.parse().ok()).collect();
    if !numbers.is_empty() && [numbers[0], numbers.get(1).copied().unwrap_or(0)] < oldest {
        let oldest = format!("{}.{}", oldest[0], oldest[1]);
        let oldest = oldest.trim_end_matches(".0");
        return Ok(Err(message!("tool-too-old", tool, version, oldest)));
    }
    // A program that the user named may be a wrapper that they need, so it is never passed by.
    let command = match real {
        Some(real) if real.is_file() && !is_chosen => CommandLine::new(real),
        _ => command,
    };
    let command = prepared(command);
    // Java also tells in which folders it has run, and no build depends on that.
    let is_own = |line: &&str| !line.contains("user.dir =") && !line.contains("java.io.tmpdir =");
    let identity = printed.lines().filter(is_own).collect::<Vec<_>>().join("\n");
    Ok(Ok(Tool { command, version: version.into(), identity, is_chosen }))
}

/// The first word that starts with a digit and has a dot.
pub fn first_version(printed: &str) -> (&str, Option<PathBuf>) {
    let is_version = |word: &&str| word.starts_with(char::is_numeric) && word.contains('.');
    (printed.split_whitespace().find(is_version).unwrap_or_default(), None)
}

/// Runtimes reserve far more address space than they use, and seldom say so when they fail.
pub fn with_limit_hint(failure: Message) -> Message {
    match address_space_limit() {
        Some(bytes) => message!("address-space-hint", failure, megabytes = bytes >> 20),
        None => failure,
    }
}
