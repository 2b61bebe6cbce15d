//! A user's solution, built and ready to run. It knows grids and integers, not problems.
//!
//! A solution is either a file with the judge's `solution` function, which a [`driver`] calls, or
//! a whole program that a [`command`] starts. A [`session`] runs it on one case after another,
//! and a [`Runner`] is the executor that keeps a session on each core.

mod command;
mod driver;
mod runner;
mod session;

pub use driver::WrongArity;
pub use runner::Runner;

use super::languages::{self, BuildOptions, Launch};
use super::os::CommandLine;
use crate::messages::{Message, message};
use crate::stress::drivers::Remarks;
use anyhow::Context;
use std::path::Path;
use tempfile::TempDir;

enum Program {
    /// A driver that calls the `solution` function for one case after another.
    Driver(Box<Launch>),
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
    remarks: Remarks,
}

impl Solution {
    /// Builds a file with the judge's signature, or finds its build in the cache.
    pub fn from_file(path: &Path, options: &BuildOptions) -> anyhow::Result<Self> {
        let scratch = scratch()?;
        let launch = languages::prepare(path, options, scratch.path())?;
        let (program, remarks) = (Program::Driver(launch.into()), Remarks::default());
        Ok(Self { program, scratch, memory: options.memory, remarks })
    }

    /// Takes a program and its arguments, quoted as in a shell.
    pub fn from_command(line: &str, memory: u64) -> anyhow::Result<Self> {
        let (program, remarks) = (Program::Command(command::parse(line)?), Remarks::default());
        Ok(Self { program, scratch: scratch()?, memory, remarks })
    }

    /// What its driver had to tell the user, once it has run.
    pub fn notes(&self) -> Vec<Message> {
        let known = self.remarks.known();
        let skips = known.has_trial_calls && !known.setup.runs_trial_calls;
        known
            .class_note
            .iter()
            .cloned()
            .chain(skips.then(|| message!("note-trial-calls")))
            .collect()
    }

    fn launch(&self) -> Option<&Launch> {
        let Program::Driver(launch) = &self.program else { return None };
        Some(launch)
    }
}

fn scratch() -> anyhow::Result<TempDir> {
    tempfile::Builder::new().prefix("boardgen-").tempdir().context(message!("no-temporary-folder"))
}
