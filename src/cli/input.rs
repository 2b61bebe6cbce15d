//! Cases from files, folders and standard input, for every command that reads them.

use super::note;
use crate::Case;
use crate::corpus::folder::case_files;
use crate::format::read::{Entry, Reader, wrong_expected};
use crate::format::text::shown;
use anyhow::{Context, ensure};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const STANDARD_INPUT: &str = "-";

#[derive(clap::Args)]
pub struct Files {
    /// Records, bracket literals, rows of numbers or the judge's lines [default: standard input]
    #[arg(value_name = "FILE")]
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
            number => format!("{}, case {number}", file_name(self.path)),
        }
    }
}

/// How many cases were read.
#[derive(Default)]
pub struct Tally {
    pub valid: usize,
    pub invalid: usize,
    /// Of the valid ones, how many came with a wrong answer.
    pub misanswered: usize,
}

impl Tally {
    pub fn has_flaws(&self) -> bool {
        self.invalid + self.misanswered > 0
    }
}

/// Calls `each` for the valid cases. Invalid ones and wrong expected answers are named on
/// standard error.
pub fn read_cases<C: Case>(
    paths: &[PathBuf],
    mut each: impl FnMut(Found<'_, C>) -> anyhow::Result<()>,
) -> anyhow::Result<Tally> {
    let mut tally = Tally::default();
    let standard_input = [PathBuf::from(STANDARD_INPUT)];
    for given in if paths.is_empty() { &standard_input } else { paths } {
        let files = case_files(given)?;
        ensure!(!files.is_empty(), "{} holds no file of cases", shown(given));
        for path in &files {
            read_file(path, &mut tally, &mut each)?;
        }
    }
    Ok(tally)
}

fn read_file<C: Case>(
    path: &Path,
    tally: &mut Tally,
    mut each: impl FnMut(Found<'_, C>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (file, before) = (file_name(path), tally.valid + tally.invalid);
    let input: Box<dyn Read> = match path.to_str() {
        Some(STANDARD_INPUT) => Box::new(io::stdin().lock()),
        _ => Box::new(File::open(path).with_context(|| format!("cannot open {file}"))?),
    };
    for entry in Reader::new(input) {
        let Entry { number, line, case, expected } = entry.with_context(|| file.clone())?;
        let report = |flaw: &str| note(format_args!("{file}: case {number}, line {line}: {flaw}"));
        match case {
            Ok(case) => {
                tally.valid += 1;
                if let Some(flaw) = wrong_expected(&case, expected) {
                    tally.misanswered += 1;
                    report(&flaw);
                }
                each(Found { case, path, number })?;
            }
            Err(invalid) => {
                tally.invalid += 1;
                report(&format!("invalid {invalid}"));
            }
        }
    }
    ensure!(tally.valid + tally.invalid > before, "{file} holds no case");
    Ok(())
}

/// The one case that the value of a flag holds.
pub fn read_argument<C: Case>(flag: &'static str, text: &str) -> anyhow::Result<C> {
    let entries: Vec<Entry<C>> =
        Reader::new(text.as_bytes()).collect::<Result<_, _>>().context(flag)?;
    let Ok([entry]) = <[_; 1]>::try_from(entries) else {
        anyhow::bail!("{flag} must hold one case")
    };
    entry.case.with_context(|| format!("{flag} is invalid"))
}

fn file_name(path: &Path) -> String {
    if path == Path::new(STANDARD_INPUT) { "standard input".into() } else { shown(path) }
}
