//! Cases from files, folders and standard input, for every command that reads them.
//!
//! Cases are handed on one at a time, so an input may be of any length. An invalid case is named and
//! passed over, while text that cannot be understood ends the command.

use super::{Status, note};
use crate::games::model::Case;
use crate::games::read::{Entry, Reader};
use crate::messages::escape::printable_path;
use crate::messages::message;
use crate::native::case_files::case_files;
use crate::native::files::{LARGEST_IN_CORPUS, read_at_most};
use crate::problem::read::ReadError;
use anyhow::{Context, ensure};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const STANDARD_INPUT: &str = "-";
/// More than anyone pastes into a terminal.
const FIRST_BYTES: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Files {
    #[arg(value_name = "FILE", help = message!("help-input-paths"))]
    pub paths: Vec<PathBuf>,
}

/// A valid case, and where it was read.
pub struct Found<'a, C> {
    pub case: C,
    pub path: &'a Path,
    number: usize,
}

impl<C> Found<'_, C> {
    pub fn name(&self) -> String {
        match self.number {
            1 => file_name(self.path),
            number => message!("case-in-file", file = file_name(self.path), number).to_string(),
        }
    }
}

/// How many cases were read.
#[derive(Default)]
pub struct Tally {
    pub valid: usize,
    pub invalid: usize,
    /// Of the valid ones, how many came with an answer, and with a wrong one.
    pub answered: usize,
    pub misanswered: usize,
    /// How many more came with an answer that no reference could check.
    pub unchecked: usize,
}

impl Tally {
    pub fn has_flaws(&self) -> bool {
        self.invalid + self.misanswered > 0
    }

    /// The last word of `gen check`.
    pub fn tell(&self) -> Status {
        let Self { valid, invalid, answered: answers, misanswered: wrong, unchecked } = *self;
        let cases = valid + invalid;
        note(match unchecked {
            0 => message!("check-tally", cases, invalid, answers, wrong),
            _ => message!("read-tally-unchecked", cases, invalid, wrong, unchecked),
        });
        Status::finding_if(self.has_flaws())
    }
}

/// Calls `each` for the valid cases. Invalid ones and wrong expected answers are named on
/// standard error.
pub fn read_cases<C: Case>(
    paths: &[PathBuf],
    mut each: impl FnMut(Found<'_, C>) -> anyhow::Result<()>,
) -> anyhow::Result<Tally> {
    let mut tally = Tally::default();
    each_file(paths, |path, input| read_file(path, input, &mut tally, &mut each))?;
    Ok(tally)
}

/// Opens each file of cases that the paths name, or else standard input.
pub fn each_file(
    paths: &[PathBuf],
    mut each: impl FnMut(&Path, Box<dyn Read>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let standard_input = [PathBuf::from(STANDARD_INPUT)];
    for given in if paths.is_empty() { &standard_input } else { paths } {
        let files = case_files(given)?;
        ensure!(!files.is_empty(), message!("no-case-files", path = given));
        for path in files.iter().map(PathBuf::as_path) {
            let input: Box<dyn Read> = match path.to_str() {
                Some(STANDARD_INPUT) => Box::new(io::stdin().lock()),
                _ => Box::new(File::open(path).with_context(|| message!("cannot-open", path))?),
            };
            each(path, input)?;
        }
    }
    Ok(())
}

/// The files of cases, with the start of standard input already read. Once a process runs, Ctrl-C no longer
/// ends a wait for input.
pub struct Awaited<'a> {
    paths: &'a [PathBuf],
    start: Vec<u8>,
}

impl<'a> Awaited<'a> {
    pub fn new(paths: &'a [PathBuf]) -> anyhow::Result<Self> {
        let (path, mut start) = (Path::new(STANDARD_INPUT), Vec::new());
        if paths.is_empty() || paths.iter().any(|it| it == path) {
            io::stdin()
                .take(FIRST_BYTES)
                .read_to_end(&mut start)
                .with_context(|| message!("cannot-read", path))?;
        }
        Ok(Self { paths, start })
    }

    pub fn each_file(
        self,
        mut each: impl FnMut(&Path, &mut dyn Read) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let mut start = &self.start[..];
        each_file(self.paths, |path, mut input| match path.to_str() {
            // A terminal would wait for a second end.
            Some(STANDARD_INPUT) if (start.len() as u64) < FIRST_BYTES => each(path, &mut start),
            Some(STANDARD_INPUT) => each(path, &mut (&mut start).chain(input)),
            _ => each(path, &mut input),
        })
    }
}

fn read_file<C: Case>(
    path: &Path,
    input: Box<dyn Read>,
    tally: &mut Tally,
    mut each: impl FnMut(Found<'_, C>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let file = file_name(path);
    let before = tally.valid + tally.invalid;
    let mut reader = Reader::new(input);
    loop {
        let entry = reader.next();
        for line in reader.take_commented_grids() {
            note(message!("commented-grid", file = &file, line));
        }
        let Some(entry) = entry else { break };
        let entry: Entry<C> = entry.with_context(|| file.clone())?;
        let report = |error: ReadError| {
            note(message!("about-file", file = &file, text = error.message()));
        };
        if let Some(error) = entry.wrong_answer() {
            tally.misanswered += 1;
            report(error);
        }
        match entry.case {
            Ok(case) => {
                tally.valid += 1;
                tally.answered += usize::from(entry.expected.is_some());
                each(Found { case, path, number: entry.number })?;
            }
            Err(invalid) => {
                tally.invalid += 1;
                report(ReadError::invalid(entry.number, entry.line, &invalid));
            }
        }
    }
    ensure!(tally.valid + tally.invalid > before, message!("no-cases", path = file));
    Ok(())
}

/// The cases that the value of a flag holds, or the file that it names. A wrong answer among them is named.
pub fn read_argument<C: Case>(flag: &'static str, text: &str) -> anyhow::Result<Vec<C>> {
    let mut cases = Vec::new();
    for entry in Reader::new(&file_or_text(text)?[..]) {
        let entry: Entry<C> = entry.context(flag)?;
        if let Some(error) = entry.wrong_answer() {
            note(message!("about-file", file = flag, text = error.message()));
        }
        cases.push(entry.case.with_context(|| message!("flag-invalid", flag))?);
    }
    ensure!(!cases.is_empty(), message!("flag-no-case", flag));
    Ok(cases)
}

/// The contents of the file that a text names, or else the text itself.
pub fn file_or_text(text: &str) -> anyhow::Result<Vec<u8>> {
    let path = Path::new(text);
    match read_at_most(path, LARGEST_IN_CORPUS) {
        Err(_) if !path.is_file() => Ok(text.into()),
        read => read.with_context(|| message!("cannot-read", path)),
    }
}

pub fn file_name(path: &Path) -> String {
    if path == Path::new(STANDARD_INPUT) {
        message!("standard-input").to_string()
    } else {
        printable_path(path)
    }
}
