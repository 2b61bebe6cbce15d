//! The judge's languages, one file each.
//!
//! A language says which tools it needs, and turns a user's source into a [`Launch`]: the command
//! that starts its driver from `../drivers`. Everything else is the same for all of them. A new
//! language is a file here, a driver, and a line in [`ALL`].

mod cache;
mod cpp;
mod java;
mod javascript;
mod prepare;
mod python;

pub use prepare::prepare;

use super::os::CommandLine;
use crate::messages::Message;
use crate::stress::Crash;
use cache::BuildCache;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

static ALL: [Language; 4] = [cpp::LANGUAGE, java::LANGUAGE, python::LANGUAGE, javascript::LANGUAGE];

struct Language {
    name: &'static str,
    extensions: &'static [&'static str],
    /// The programs that can build or run it, the preferred first.
    tools: &'static [&'static str],
    /// The environment variable that chooses another.
    variable: &'static str,
    how_to_install: fn() -> Message,
    prepare: fn(&Source<'_>) -> anyhow::Result<Launch>,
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

/// A user's file, and what there is to build it with.
struct Source<'a> {
    /// The user's name for the file, without its folder.
    file_name: &'a str,
    /// Its text, with the lines where they were.
    text: &'a str,
    tool: &'a Path,
    options: &'a BuildOptions,
    cache: BuildCache<'a>,
}

/// How to start a driver.
pub struct Launch {
    pub command: CommandLine,
    pub file_name: String,
    /// Memory beyond the limit, for a runtime that holds the solution to the limit itself.
    pub allowance: u64,
    /// Given what a runtime printed before a signal ended it.
    pub is_out_of_memory: fn(&str) -> bool,
    /// Improves the account of a crash from what was printed, and may take the runtime's own
    /// words out of that.
    pub explain_crash: fn(&mut Crash, &mut String),
    /// What the driver had to tell the user when it first started.
    pub note: OnceLock<Message>,
}

impl Source<'_> {
    fn launch(&self, command: CommandLine) -> Launch {
        Launch {
            command,
            file_name: self.file_name.into(),
            allowance: 0,
            is_out_of_memory: |_| false,
            explain_crash: |_, _| {},
            note: OnceLock::new(),
        }
    }
}
