//! A user's solution, built and ready to run. It knows typed values, not problems.
//!
//! A solution is either a file with the judge's `solution` function, which a [`driver`] calls, or
//! a whole program that a [`command`] starts. A [`session`] runs it on one case after another,
//! and a [`Runner`] is the executor that keeps a session on each core.

mod command;
mod driver;
mod runner;
mod session;
#[cfg(test)]
mod tests;

pub use runner::Runner;

use super::languages::{self, BuildOptions, Launch};
use super::os::CommandLine;
use crate::messages::message;
use crate::problem::TestCase;
use crate::search::{Capabilities, drivers};
use anyhow::Context;
use std::path::Path;
use std::sync::{Arc, LazyLock};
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
    /// The same file, built to tell where its arithmetic overflows.
    checked: Option<Box<Self>>,
}

impl Solution {
    /// Builds a file with the judge's signature, or finds its build in the cache.
    pub fn from_file(path: &Path, options: &BuildOptions) -> anyhow::Result<Self> {
        let scratch = scratch()?;
        let launch = languages::prepare(path, options, scratch.path())?;
        let program = Program::Driver(launch.into());
        Ok(Self { program, scratch, memory: options.memory, checked: None })
    }

    /// `None` if the file's language has no checks for overflows, or if the file does not build with them.
    pub fn with_overflow_checks(path: &Path, options: &BuildOptions) -> Option<Box<Self>> {
        let options = BuildOptions { has_overflow_checks: true, ..options.clone() };
        languages::can_check_overflows(path)
            .then(|| Self::from_file(path, &options).ok())?
            .map(Box::new)
    }

    pub fn checked_by(self, checked: Option<Box<Self>>) -> Self {
        Self { checked, ..self }
    }

    /// Takes a program and its arguments, quoted as in a shell.
    pub fn from_command(line: &str, memory: u64) -> anyhow::Result<Self> {
        let program = Program::Command(command::parse(line)?);
        Ok(Self { program, scratch: scratch()?, memory, checked: None })
    }

    /// What its program is sent for a case.
    fn request(&self, case: &TestCase) -> Arc<String> {
        match self.launch() {
            Some(_) => (drivers::request(case) + "\n").into(),
            None => case.standard_input().into(),
        }
    }

    fn capabilities(&self) -> Capabilities {
        // A command gets a new process and a large stack for every case anyway.
        let has_driver = self.launch().is_some();
        Capabilities {
            larger_stack: self.launch().is_some_and(|launch| !launch.has_own_stack),
            isolation: has_driver,
            samples: has_driver,
            time_factor: *TIME_FACTOR,
        }
    }

    fn launch(&self) -> Option<&Launch> {
        let Program::Driver(launch) = &self.program else { return None };
        Some(launch)
    }
}

/// A slow or busy machine needs more time for the same explanation.
pub static TIME_FACTOR: LazyLock<u32> = LazyLock::new(|| {
    std::env::var("BOARDGEN_PATIENCE").unwrap_or_default().parse().unwrap_or(1).clamp(1, 100)
});

pub fn scratch() -> anyhow::Result<TempDir> {
    tempfile::Builder::new().prefix("boardgen-").tempdir().context(message!("no-temporary-folder"))
}
