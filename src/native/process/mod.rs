//! Running a child process within limits.
//!
//! A [`Worker`] is a temporary folder and a process group in which one program at a time runs. Threads
//! turn the program's pipes and its exit into events, so that one loop can wait for any of them and
//! keep an eye on its time and memory. Dropping a worker kills all that is left and removes the folder.

mod capture;
mod watch;

pub use watch::{Cancel, Limits};

use super::os::{Channels, CommandLine, Group};
use crate::messages::message;
use crate::stress::{Crash, Outcome};
use anyhow::Context;
use capture::Capture;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{ChildStdin, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use tempfile::TempDir;

const MOST_STACK: u64 = 256 << 20;
const LONGEST_REPLY: u64 = 1 << 16;

/// Looking for processes that a solution left running takes a millisecond or two.
const SWEEP_INTERVAL: Duration = Duration::from_millis(200);

/// How long the end of a pipe is awaited after an exit. Only a stray child keeps one open.
const REPLY_PATIENCE: Duration = Duration::from_millis(500);
const OUTPUT_PATIENCE: Duration = Duration::from_millis(2);
/// The same after every stray child has been killed.
const LAST_PATIENCE: Duration = Duration::from_secs(5);

/// At most half of the memory, so that endless recursion is a crash and not too much memory.
pub fn stack_size(memory: u64) -> u64 {
    MOST_STACK.min(memory / 2)
}

pub enum Event {
    /// A line from a driver.
    Reply(String),
    Exit(ExitStatus),
    /// It broke a limit, and this is the outcome of that.
    Overrun(Outcome),
}

/// The crash of a program that ended so without an answer.
pub fn crash_of(status: ExitStatus) -> Crash {
    status.code().map_or_else(|| Crash::Signal(status.to_string()), Crash::Exit)
}

struct Process {
    input: Option<ChildStdin>,
    events: Receiver<Event>,
    /// Standard output, unless that is a driver's channel for replies.
    output: Option<Capture>,
    errors: Capture,
}

pub struct Worker {
    // Fields drop in order: the processes die before their folder goes.
    group: Group,
    folder: TempDir,
    process: Option<Process>,
    /// The processes that stay from case to case.
    residents: Vec<u32>,
    memory: u64,
    /// Whether its last case ended in good order, so that it can take another.
    is_ready: bool,
    last_sweep: Instant,
}

impl Worker {
    pub fn new(scratch: &Path, memory: u64) -> anyhow::Result<Self> {
        let (group, folder) = (Group::new()?, tempfile::tempdir_in(scratch)?);
        Ok(Self {
            group,
            folder,
            process: None,
            residents: Vec::new(),
            memory,
            is_ready: false,
            last_sweep: Instant::now(),
        })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The most memory that its programs may use, in bytes.
    pub fn memory(&self) -> u64 {
        self.memory
    }

    pub fn has_process(&self) -> bool {
        self.process.is_some()
    }

    pub fn start(&mut self, line: &CommandLine, channels: Channels) -> anyhow::Result<()> {
        let mut child = self
            .group
            .spawn(line, self.folder.path(), channels, stack_size(self.memory))
            .context(message!("cannot-start-process"))?;
        let (input, output, errors) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (output, errors) = output.zip(errors).context(message!("cannot-start-process"))?;
        let ((sender, events), (is_reading, has_read)) = (mpsc::channel(), mpsc::channel::<()>());
        let output = match channels {
            Channels::Standard => {
                drop(is_reading);
                Some(Capture::of(output))
            }
            Channels::Apart => {
                let (sender, mut replies) = (sender.clone(), BufReader::new(output));
                std::thread::spawn(move || {
                    let mut next = || replies.by_ref().take(LONGEST_REPLY).lines().next()?.ok();
                    while next().is_some_and(|line| sender.send(Event::Reply(line)).is_ok()) {}
                    drop(is_reading);
                });
                None
            }
        };
        std::thread::spawn(move || {
            let status = child.wait().ok()?;
            // A driver's last reply must come before its exit.
            let _ = has_read.recv_timeout(REPLY_PATIENCE);
            sender.send(Event::Exit(status)).ok()
        });
        self.process = Some(Process { input, events, output, errors: Capture::of(errors) });
        Ok(())
    }

    /// Writes to the program's input. A case fits a pipe's buffer, so this does not wait.
    pub fn send(&mut self, bytes: &[u8]) {
        if let Some(Process { input: Some(input), .. }) = &mut self.process {
            // A program is free not to read, and if it has died, its exit says more than this error.
            let _ = input.write_all(bytes);
        }
    }

    pub fn close_input(&mut self) {
        if let Some(process) = &mut self.process {
            process.input = None;
        }
    }

    /// Takes the processes that run now as those that stay from case to case.
    pub fn note_residents(&mut self) {
        self.residents = self.group.usage().iter().map(|usage| usage.pid).collect();
    }

    /// Whether it was marked ready since the last time that this was asked.
    pub fn take_readiness(&mut self) -> bool {
        std::mem::take(&mut self.is_ready)
    }

    /// Marks it fit for another case, and now and then kills what earlier ones left running.
    pub fn mark_ready(&mut self) {
        self.is_ready = true;
        if self.last_sweep.elapsed() > SWEEP_INTERVAL {
            self.group.kill_all_but(&self.residents);
            self.last_sweep = Instant::now();
        }
    }

    /// What the program printed, standard output first. It must have ended, or is killed.
    pub fn printed(&mut self) -> [String; 2] {
        let Some(process) = &self.process else { return Default::default() };
        [process.output.as_ref(), Some(&process.errors)].map(|capture| {
            let Some(capture) = capture else { return String::new() };
            // Whatever holds the pipe open was left behind.
            if !capture.has_ended(OUTPUT_PATIENCE) {
                self.group.kill_all_but(&[]);
                capture.has_ended(LAST_PATIENCE);
            }
            capture.text()
        })
    }
}
