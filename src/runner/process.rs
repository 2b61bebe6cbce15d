//! A folder and a process group in which one program at a time runs.

use super::capture::Capture;
use crate::os::{Channels, Group};
use anyhow::Context;
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{ChildStdin, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use tempfile::TempDir;

const MOST_STACK: u64 = 256 << 20;
const LONGEST_REPLY: u64 = 1 << 16;

/// Looking for processes that a solution left running takes a millisecond or two.
const SWEEP_INTERVAL: Duration = Duration::from_millis(200);

/// At most half of the memory, so that endless recursion is a crash and not too much memory.
pub fn stack_size(memory: u64) -> u64 {
    MOST_STACK.min(memory / 2)
}

pub enum Event {
    /// A line from a driver.
    Reply(String),
    Exit(ExitStatus),
}

pub struct Process {
    pub input: Option<ChildStdin>,
    pub events: Receiver<Event>,
    /// Standard output, unless that is a driver's channel for replies.
    pub output: Option<Capture>,
    pub errors: Capture,
}

pub struct Worker {
    // Fields drop in order: the processes die before their folder goes.
    pub group: Group,
    folder: TempDir,
    pub process: Option<Process>,
    /// The processes that stay from case to case.
    pub residents: Vec<u32>,
    pub memory: u64,
    /// Whether it is in no state for another case.
    pub is_spent: bool,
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
            is_spent: false,
            last_sweep: Instant::now(),
        })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn start(
        &mut self,
        words: &[OsString],
        channels: Channels,
    ) -> anyhow::Result<&mut Process> {
        let mut child = self
            .group
            .spawn(words, self.folder.path(), channels, stack_size(self.memory))
            .context("cannot start a process")?;
        let (input, output, errors) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (output, errors) = output.zip(errors).context("the process has no pipes")?;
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
            // A driver's last reply must come before its exit. Only a stray child keeps the pipe open.
            let _ = has_read.recv_timeout(Duration::from_millis(500));
            sender.send(Event::Exit(status)).ok()
        });
        Ok(self.process.insert(Process { input, events, output, errors: Capture::of(errors) }))
    }

    /// Marks it fit for another case, and now and then kills what earlier ones left running.
    pub fn rest(&mut self) {
        self.is_spent = false;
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
            if !capture.has_ended(Duration::from_millis(2)) {
                self.group.kill_all_but(&[]);
                capture.has_ended(Duration::from_secs(5));
            }
            capture.text()
        })
    }

    pub fn finish(mut self) -> String {
        self.printed().concat()
    }
}
