//! Cases from files and standard input, for every command that reads them.

use super::{Outcome, note};
use crate::Case;
use crate::format::read::{Entry, Reader};
use anyhow::{Context, ensure};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Files {
    /// Records, bracket literals, rows of numbers or the judge's lines [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// A valid case, and where it was read.
pub struct Found<'a, C> {
    pub case: C,
    pub expected: Option<i64>,
    file: &'a str,
    number: usize,
    line: usize,
}

impl<C> Found<'_, C> {
    pub fn place(&self) -> String {
        place(self.file, self.number, self.line)
    }
}

fn place(file: &str, number: usize, line: usize) -> String {
    format!("{file}: case {number}, line {line}")
}

/// How many cases were read.
#[derive(Default)]
pub struct Tally {
    pub valid: usize,
    pub invalid: usize,
}

impl Tally {
    pub fn outcome(&self) -> Outcome {
        if self.invalid == 0 { Outcome::Fine } else { Outcome::Finding }
    }
}

impl Files {
    /// Calls `each` for the valid cases, and names the invalid ones on standard error.
    pub fn read<C: Case>(
        &self,
        mut each: impl FnMut(Found<'_, C>) -> anyhow::Result<()>,
    ) -> anyhow::Result<Tally> {
        let mut tally = Tally::default();
        let standard_input = [PathBuf::from("-")];
        for path in if self.files.is_empty() { &standard_input } else { &self.files[..] } {
            let (file, input) = open(path)?;
            let before = tally.valid + tally.invalid;
            for entry in Reader::new(input) {
                let Entry { number, line, case, expected } = entry.with_context(|| file.clone())?;
                match case {
                    Ok(case) => {
                        tally.valid += 1;
                        each(Found { case, expected, file: &file, number, line })?;
                    }
                    Err(invalid) => {
                        tally.invalid += 1;
                        note(format_args!("{}: invalid {invalid}", place(&file, number, line)));
                    }
                }
            }
            ensure!(tally.valid + tally.invalid > before, "{file} holds no case");
        }
        Ok(tally)
    }
}

fn open(path: &Path) -> anyhow::Result<(String, Box<dyn Read>)> {
    if path == Path::new("-") {
        return Ok(("standard input".into(), Box::new(io::stdin().lock())));
    }
    let name = path.display().to_string();
    let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
    Ok((name, Box::new(file)))
}
