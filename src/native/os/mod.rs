//! Everything that differs between operating systems.
//!
//! The rest of `native` uses only the names below. Where there is no Unix, the same names do what
//! they can, or say that they cannot.

#[cfg(not(unix))]
mod elsewhere;
#[cfg(unix)]
mod folders;
#[cfg(unix)]
mod processes;
mod shell;

#[cfg(not(unix))]
pub use elsewhere::{
    Group, REPLIES, REQUESTS, address_space_limit, give_to_owner_of, largest_stack, lock_folder,
    make_executable,
};
pub use shell::shell_word;
#[cfg(unix)]
pub use {
    folders::{give_to_owner_of, lock_folder, make_executable},
    processes::{Group, REPLIES, REQUESTS, address_space_limit, largest_stack},
};

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

/// A program, its arguments, and the variables to add to its environment.
#[derive(Clone, Debug)]
pub struct CommandLine {
    words: Vec<OsString>,
    /// A variable without a value is taken out.
    environment: Vec<(&'static str, Option<OsString>)>,
}

impl CommandLine {
    pub fn new(program: impl Into<OsString>) -> Self {
        Self { words: vec![program.into()], environment: Vec::new() }
    }

    pub fn arg(self, argument: impl Into<OsString>) -> Self {
        self.args([argument])
    }

    pub fn args(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.words.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub fn env(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.environment.push((name, Some(value.into())));
        self
    }

    pub fn without_env(mut self, names: &[&'static str]) -> Self {
        self.environment.extend(names.iter().map(|&name| (name, None)));
        self
    }

    pub fn program(&self) -> &Path {
        self.words[0].as_ref()
    }

    fn set_environment(&self, command: &mut std::process::Command) {
        for (name, value) in &self.environment {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
    }
}

/// What one process has used so far.
pub struct Usage {
    pub pid: u32,
    pub cpu: Duration,
    pub bytes: u64,
}

/// Where a process finds its input, and where it writes.
#[derive(Clone, Copy)]
pub enum Channels {
    Standard,
    /// It opens the path [`REQUESTS`] for its input and [`REPLIES`] for its output. Its standard
    /// input is empty, and its standard output joins its standard error.
    Apart,
}
