//! Compiles and runs a user's solution. It knows grids and integers, not problems.

mod capture;
mod command;
mod host;
mod language;
mod languages;
mod process;
mod watch;
mod workshop;

pub use language::BuildOptions;
pub use watch::{Cancel, Limits, Overrun, Stop};

use crate::grid::Grid;
use anyhow::Context;
use language::Launch;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use tempfile::TempDir;

/// How one call of a solution ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Answer(i64),
    /// What it returned or printed instead of a whole number.
    NotANumber(String),
    Crash {
        what: String,
        line: Option<u32>,
    },
    Overrun(Overrun),
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub time: Duration,
}

/// A solution takes this many grids, and was given another number.
#[derive(Debug, thiserror::Error)]
#[error("solution takes {0} grids")]
pub struct OtherArity(pub usize);

enum Program {
    /// A driver that calls the `solution` function for one case after another.
    Driver(Launch),
    /// A program that reads one case and prints the answer.
    Command(Vec<OsString>),
}

/// A solution that is ready to run.
pub struct Solution {
    program: Program,
    /// Holds the folders in which it runs.
    scratch: TempDir,
    memory: u64,
}

impl Solution {
    /// Builds a file with the judge's signature, or finds its build in the cache.
    pub fn from_file(path: &Path, options: &BuildOptions) -> anyhow::Result<Self> {
        let scratch = scratch()?;
        let launch = language::prepare(path, options, scratch.path())?;
        Ok(Self { program: Program::Driver(launch), scratch, memory: options.memory })
    }

    /// Takes a program and its arguments, quoted as in a shell.
    pub fn from_command(line: &str, memory: u64) -> anyhow::Result<Self> {
        Ok(Self { program: Program::Command(command::parse(line)?), scratch: scratch()?, memory })
    }

    /// What its driver had to tell the user, once it has run.
    pub fn note(&self) -> Option<&str> {
        let Program::Driver(launch) = &self.program else { return None };
        launch.note.get().map(String::as_str).filter(|note| !note.is_empty())
    }

    pub fn session(&self) -> Session<'_> {
        Session { solution: self, worker: None, is_final: false }
    }

    /// Runs one case in a new process, and returns what the solution printed too.
    pub fn run_afresh(&self, grids: &[Grid], limits: Limits) -> anyhow::Result<(Run, String)> {
        let mut session = Session { is_final: true, ..self.session() };
        let mut run = session.run(grids, limits, &|| false)?;
        let output = session.worker.map(process::Worker::finish).unwrap_or_default();
        if let (Program::Driver(launch), Ending::Crash { what, .. }) =
            (&self.program, &mut run.ending)
        {
            *what = (launch.explain_crash)(&output).unwrap_or(what.clone());
        }
        Ok((run, output))
    }
}

fn scratch() -> anyhow::Result<TempDir> {
    tempfile::Builder::new().prefix("boardgen-").tempdir().context("cannot make a temporary folder")
}

/// Runs cases one after another, and keeps its process between them where it can.
pub struct Session<'a> {
    solution: &'a Solution,
    worker: Option<process::Worker>,
    /// Whether a crash is worth the time that finding its line takes.
    is_final: bool,
}

impl Session<'_> {
    /// Fails if the solution cannot be called at all, and with [`Stop`] if `cancel` says so.
    pub fn run(
        &mut self,
        grids: &[Grid],
        limits: Limits,
        cancel: Cancel<'_>,
    ) -> anyhow::Result<Run> {
        let Solution { program, scratch, memory } = self.solution;
        let worker = match self.worker.take().filter(|worker| !worker.is_spent) {
            Some(worker) => self.worker.insert(worker),
            None => self.worker.insert(process::Worker::new(scratch.path(), *memory)?),
        };
        // Unless the run ends in good order and says otherwise.
        worker.is_spent = true;
        match program {
            Program::Driver(launch) => {
                host::call(worker, launch, grids, self.is_final, limits, cancel)
            }
            Program::Command(words) => command::call(worker, words, grids, limits, cancel),
        }
    }
}
