//! What a language supplies, and the steps that all languages share.

use super::languages;
use super::workshop::Workshop;
use anyhow::{Context, bail, ensure};
use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const LARGEST_SOURCE: u64 = 4 << 20;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The programs that can build or run it, the preferred first.
    pub tools: &'static [&'static str],
    /// The environment variable that chooses another.
    pub variable: &'static str,
    pub how_to_get: &'static str,
    pub prepare: fn(&Job<'_>) -> anyhow::Result<Launch>,
}

#[derive(Clone)]
pub struct BuildOptions {
    /// Stands in for the language's usual compiler or interpreter.
    pub tool: Option<PathBuf>,
    pub has_bounds_checks: bool,
    /// Which of several Java classes to call.
    pub class: Option<String>,
    /// In bytes.
    pub memory: u64,
}

/// One solution to prepare.
pub struct Job<'a> {
    /// The user's name for the file, without its folder.
    pub file_name: &'a str,
    /// Its text, with the lines where they were.
    pub source: &'a str,
    pub tool: &'a Path,
    pub options: &'a BuildOptions,
    pub workshop: Workshop<'a>,
}

/// How to start a driver.
pub struct Launch {
    pub words: Vec<OsString>,
    pub file_name: String,
    /// Memory beyond the limit, for a runtime that holds the solution to the limit itself.
    pub allowance: u64,
    /// Given what a driver printed before a signal ended it.
    pub is_out_of_memory: fn(&str) -> bool,
    /// A better account of a crash, from what was printed.
    pub explain_crash: fn(&str) -> Option<String>,
    /// What the driver had to tell the user when it first started.
    pub note: OnceLock<String>,
}

impl Job<'_> {
    pub fn launch(&self, words: impl IntoIterator<Item = OsString>) -> Launch {
        Launch {
            words: words.into_iter().collect(),
            file_name: self.file_name.into(),
            allowance: 0,
            is_out_of_memory: |_| false,
            explain_crash: |_| None,
            note: OnceLock::new(),
        }
    }
}

/// Words of a command line, from strings and paths.
macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from($word)),*] };
}
pub(super) use words;

pub fn prepare(path: &Path, options: &BuildOptions, scratch: &Path) -> anyhow::Result<Launch> {
    let source = read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let language = of(path)?;
    let tool = find_tool(language, options)?;
    let file_name =
        path.file_name().unwrap_or_default().to_string_lossy().replace(char::is_control, "?");
    (language.prepare)(&Job {
        file_name: &file_name,
        source: &source,
        tool: &tool,
        options,
        workshop: Workshop { scratch },
    })
}

fn of(path: &Path) -> anyhow::Result<&'static Language> {
    let extension = path.extension().unwrap_or_default();
    let language = languages::ALL
        .iter()
        .find(|language| language.extensions.iter().any(|own| extension.eq_ignore_ascii_case(own)));
    language.with_context(|| {
        let known: Vec<String> =
            languages::ALL.iter().map(|language| format!(".{}", language.extensions[0])).collect();
        format!(
            "cannot tell the language of {}: use one of {}, or run any program with --cmd",
            path.display(),
            known.join(" ")
        )
    })
}

/// Bytes that are no UTF-8, such as comments in CP949, become U+FFFD. Pasting from a web page
/// leaves odd spaces, which no compiler takes.
fn read(path: &Path) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(LARGEST_SOURCE + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= LARGEST_SOURCE, "it is over 4 MiB");
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n");
    Ok(text
        .replace(['\u{a0}', '\u{2007}', '\u{202f}', '\u{3000}'], " ")
        .replace(['\u{200b}', '\u{feff}'], ""))
}

fn find_tool(language: &Language, options: &BuildOptions) -> anyhow::Result<PathBuf> {
    let Language { name, tools, variable, how_to_get, .. } = language;
    let chosen = options
        .tool
        .clone()
        .or(std::env::var_os(variable).filter(|value| !value.is_empty()).map(Into::into));
    let candidates =
        chosen.map_or_else(|| tools.iter().map(PathBuf::from).collect(), |tool| vec![tool]);
    if let Some(found) = candidates.iter().find_map(|tool| which::which(tool).ok()) {
        return Ok(std::path::absolute(found)?);
    }
    let missing =
        candidates.iter().map(|tool| tool.display().to_string()).collect::<Vec<_>>().join(" or ");
    bail!(
        "{name} needs {missing}, which was not found. {how_to_get}, or name another with --toolchain or ${variable}."
    )
}
