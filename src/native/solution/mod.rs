//! A user's solution, built and ready to run. It knows grids and integers, not problems.
//!
//! A solution is either a file with the judge's `solution` function, which a [`driver`] calls, or
//! a whole program that a [`command`] starts. A [`Session`] runs it on one case after another,
//! and a [`Runner`] is the executor that keeps a session on each core.

mod command;
mod driver;
mod runner;

pub use driver::WrongArity;
pub use runner::Runner;

use super::languages::{self, BuildOptions, Launch};
use super::os::CommandLine;
use super::process::{Cancel, Limits, Worker};
use crate::geometry::grid::Grid;
use crate::messages::{Message, message};
use crate::stress::{Outcome, Run, RunOptions};
use anyhow::Context;
use std::path::Path;
use tempfile::TempDir;

enum Program {
    /// A driver that calls the `solution` function for one case after another.
    Driver(Launch),
    /// A program that reads one case and prints the answer.
    Command(CommandLine),
}

/// A solution that is ready to run.
pub struct Solution {
    program: Program,
    /// Holds the folders in which it runs.
    scratch: TempDir,
    /// In bytes.
    memory: u64,
}

impl Solution {
    /// Builds a file with the judge's signature, or finds its build in the cache.
    pub fn from_file(path: &Path, options: &BuildOptions) -> anyhow::Result<Self> {
        let scratch = scratch()?;
        let launch = languages::prepare(path, options, scratch.path())?;
        Ok(Self { program: Program::Driver(launch), scratch, memory: options.memory })
    }

    /// Takes a program and its arguments, quoted as in a shell.
    pub fn from_command(line: &str, memory: u64) -> anyhow::Result<Self> {
        Ok(Self { program: Program::Command(command::parse(line)?), scratch: scratch()?, memory })
    }

    /// What its driver had to tell the user, once it has run.
    pub fn note(&self) -> Option<&Message> {
        let Program::Driver(launch) = &self.program else { return None };
        launch.note.get()
    }
}

fn scratch() -> anyhow::Result<TempDir> {
    tempfile::Builder::new().prefix("boardgen-").tempdir().context(message!("no-temporary-folder"))
}

/// Runs cases one after another, and keeps its process between them where it can.
struct Session<'a> {
    solution: &'a Solution,
    worker: Option<Worker>,
}

impl<'a> Session<'a> {
    fn new(solution: &'a Solution) -> Self {
        Self { solution, worker: None }
    }

    /// Fails if the solution cannot be called at all, or if `cancel` says to stop.
    fn run(
        &mut self,
        grids: &[Grid],
        options: RunOptions,
        cancel: Cancel<'_>,
    ) -> anyhow::Result<Run> {
        let Solution { program, scratch, memory } = self.solution;
        // What a process printed can be read only once it has ended, so a detailed run has its own.
        let is_alone = options.is_isolated || options.is_detailed;
        let mut worker = match self.worker.take_if(|_| !is_alone) {
            Some(worker) => worker,
            None => Worker::new(scratch.path(), *memory)?,
        };
        let limits = Limits::of(options);
        let mut run = match program {
            Program::Driver(launch) => {
                driver::call(&mut worker, launch, grids, options.is_detailed, limits, cancel)?
            }
            Program::Command(line) => command::call(&mut worker, line, grids, limits, cancel)?,
        };
        if options.is_detailed {
            run.output = worker.printed().concat();
            if let (Program::Driver(launch), Outcome::Crash(crash)) = (program, &mut run.outcome) {
                (launch.explain_crash)(crash, &mut run.output);
            }
        } else if !is_alone && worker.take_readiness() {
            self.worker = Some(worker);
        }
        Ok(run)
    }
}
