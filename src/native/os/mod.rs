//! Everything that differs between operating systems.
//!
//! The rest of `native` uses only the names below, which `unix` and `windows` both provide. The chief
//! one is [`Group`]: a program and all that it starts, which can be measured and ended together.

mod shell;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use self::unix as system;
#[cfg(windows)]
use self::windows as system;

pub use shell::{shell_word, split_words};
pub use system::folders::{
    give_to_owner_of, is_open_descriptor, is_read_only, make_executable, open_for_lock,
};
pub use system::processes::{Group, exit_code};
pub use system::{
    INSTALLER, LARGE_STACK, LINK_FLAGS, address_space_limit, flag_interrupts, largest_stack,
    run_if_keeper,
};

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

/// A program, its arguments, and the variables to add to its environment.
#[derive(Clone, Debug)]
pub struct CommandLine {
    words: Vec<OsString>,
    /// A variable without a value is taken out.
    environment: Vec<(&'static str, Option<OsString>)>,
    /// Where it runs, if that matters.
    pub folder: Option<PathBuf>,
}

impl CommandLine {
    pub fn new(program: impl Into<OsString>) -> Self {
        Self { words: vec![program.into()], environment: Vec::new(), folder: None }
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

    pub fn in_folder(self, folder: &Path) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }

    pub fn program(&self) -> &Path {
        self.words[0].as_ref()
    }

    /// A driver that runs the solution on a thread of its own reads the `stack` from a variable.
    fn set_environment(&self, command: &mut Command, stack: u64) {
        command.env("BOARDGEN_STACK", stack.to_string());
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

impl Usage {
    fn of(process: &sysinfo::Process) -> Self {
        let cpu = Duration::from_millis(process.accumulated_cpu_time());
        Self { pid: process.pid().as_u32(), cpu, bytes: process.memory() }
    }
}

/// Where a process finds its input, and where it writes.
#[derive(Clone, Copy)]
pub enum Channels {
    Standard,
    /// It opens the two [`Group::channel_paths`] for its input and its output. Its standard input is
    /// empty, and its standard output joins its standard error.
    Apart,
    /// The same two paths, but its standard input and output are the files [`INPUT`] and [`OUTPUT`] of its folder.
    Files,
}

pub const INPUT: &str = ".stdin";
/// It is opened for appending, so it can be emptied while the program runs.
pub const OUTPUT: &str = ".stdout";

/// Our ends of a program that runs.
pub struct Started {
    pub input: Box<dyn Write + Send>,
    pub output: Box<dyn Read + Send>,
    pub errors: Box<dyn Read + Send>,
    /// Waits for the program itself, and not for its children. It must be called.
    /// It fails if the program was ended from outside, through no fault of its own.
    pub wait: Box<dyn FnOnce() -> io::Result<ExitStatus> + Send>,
}
