//! Running a child process within limits.
//!
//! A [`Worker`] is a temporary folder and a group of processes in which one program at a time runs. Threads
//! turn the program's pipes and its exit into events, so that one loop can wait for any of them and
//! keep an eye on its time and memory. Dropping a worker kills all that is left and removes the folder.

mod capture;
mod watch;

pub use watch::{Cancel, ProcessLimits, Watch};

use super::os::{Channels, CommandLine, Group, INPUT, OUTPUT, Started, exit_code};
use crate::messages::message;
use crate::problem::program::{MOST_TEXT, answer_of};
use crate::problem::{Cause, Crash, Outcome};
use anyhow::Context;
use capture::Capture;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::ExitStatus;
use std::string::FromUtf8Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// What Linux gives a program by default, and what one that needs more gets here.
pub const USUAL_STACK: u64 = 8 << 20;
const BIG_STACK: u64 = 256 << 20;
const LONGEST_REPLY: u64 = 64 << 20;

/// Looking for processes that a solution left running takes longer than many a case.
const SWEEP_INTERVAL: Duration = Duration::from_millis(200);

/// How long the end of a pipe is awaited after an exit. Only a stray child keeps one open.
const REPLY_WAIT: Duration = Duration::from_millis(500);
const OUTPUT_WAIT: Duration = Duration::from_millis(2);
/// The same after every stray child has been killed.
const LAST_WAIT: Duration = Duration::from_secs(5);

/// At most half of the memory, so that endless recursion is a crash and not too much memory.
pub fn big_stack(memory: u64) -> u64 {
    BIG_STACK.min(memory / 2)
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
    match exit_code(status) {
        Some(code) => Crash::new(Cause::Exit(code), ""),
        None => Crash::new(Cause::Signal, status.to_string()),
    }
}

/// A thread that only moves bytes, and so needs little stack.
fn spawn(work: impl FnOnce() + Send + 'static) -> anyhow::Result<()> {
    let thread = std::thread::Builder::new().stack_size(128 << 10).spawn(work);
    thread.map(drop).context(message!("cannot-start-thread"))
}

struct Process {
    input: Option<Box<dyn Write + Send>>,
    events: Receiver<Event>,
    /// Whether it was ended from outside. It then has no exit, and nothing may be concluded from its silence.
    is_lost: Arc<AtomicBool>,
    /// Standard output, unless that is a driver's channel for replies.
    output: Option<Capture>,
    errors: Capture,
}

pub struct Worker {
    /// How many bytes are kept of the start of what it prints.
    pub output_kept: usize,
    // Fields drop in order: the processes die before their folder goes.
    group: Group,
    folder: TempDir,
    process: Option<Process>,
    /// The processes that stay from case to case.
    residents: Vec<u32>,
    /// The most that its programs may use, in bytes.
    pub memory: u64,
    /// Whether its last case ended in good order, so that it can take another.
    pub is_ready: bool,
    last_sweep: Instant,
}

impl Worker {
    pub fn new(scratch: &Path, memory: u64) -> anyhow::Result<Self> {
        let group = Group::new()?;
        let folder = tempfile::tempdir_in(scratch)?;
        Ok(Self {
            group,
            folder,
            process: None,
            residents: Vec::new(),
            output_kept: capture::KEPT,
            memory,
            is_ready: false,
            last_sweep: Instant::now(),
        })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Where a program with [`Channels::Apart`] finds its input and its output.
    pub fn channel_paths(&self) -> [String; 2] {
        self.group.channel_paths()
    }

    pub fn has_process(&self) -> bool {
        self.process.is_some()
    }

    /// Runs a tool to its end, and returns whether it succeeded and all that it printed.
    pub fn run_tool(
        &mut self,
        line: &CommandLine,
        limit: Duration,
    ) -> anyhow::Result<(bool, String)> {
        self.start(line, Channels::Standard, USUAL_STACK)?;
        drop(self.take_input());
        match self.wait(&mut Watch::new(ProcessLimits::for_start(limit), 0), &|| false)? {
            Event::Exit(status) => Ok((status.success(), self.printed().concat().trim().into())),
            _ => Ok((false, message!("driver-overran").to_string())),
        }
    }

    /// Starts a program with a stack of so many bytes. It runs in the worker's own folder, unless it names another.
    pub fn start(
        &mut self,
        line: &CommandLine,
        channels: Channels,
        stack: u64,
    ) -> anyhow::Result<()> {
        let folder = line.folder.as_deref().unwrap_or(self.folder.path());
        let for_temporary_files = |line: CommandLine, name| line.env(name, self.folder.path());
        let line = ["TMPDIR", "TMP", "TEMP"].into_iter().fold(line.clone(), for_temporary_files);
        let Started { input, output, errors, wait } = (self.group)
            .spawn(&line, folder, channels, stack)
            .context(message!("cannot-start-process"))?;
        let (sender, events) = mpsc::channel();
        let (is_reading, has_read) = mpsc::channel::<()>();
        let output = match channels {
            Channels::Standard => {
                drop(is_reading);
                Some(Capture::of(output, self.output_kept)?)
            }
            Channels::Apart | Channels::Files => {
                let sender = sender.clone();
                let mut replies = BufReader::new(output);
                spawn(move || {
                    let mut next = || {
                        let line =
                            replies.by_ref().take(LONGEST_REPLY).split(b'\n').next()?.ok()?;
                        let lossy =
                            |it: FromUtf8Error| String::from_utf8_lossy(it.as_bytes()).into();
                        let mut line = String::from_utf8(line).unwrap_or_else(lossy);
                        line.truncate(line.trim_end_matches('\r').len());
                        Some(line)
                    };
                    while next().is_some_and(|line| sender.send(Event::Reply(line)).is_ok()) {}
                    drop(is_reading);
                })?;
                None
            }
        };
        let is_lost = Arc::<AtomicBool>::default();
        let loss = is_lost.clone();
        spawn(move || {
            let Ok(status) = wait() else { return loss.store(true, Ordering::SeqCst) };
            // A driver's last reply must come before its exit.
            let _ = has_read.recv_timeout(REPLY_WAIT);
            // Nobody listens once the worker has gone.
            let _ = sender.send(Event::Exit(status));
        })?;
        let errors = Capture::of(errors, self.output_kept)?;
        self.process = Some(Process { input: Some(input), events, is_lost, output, errors });
        Ok(())
    }

    /// Writes to the program's input. A driver reads it at once.
    pub fn send(&mut self, bytes: &[u8]) {
        if let Some(Process { input: Some(input), .. }) = &mut self.process {
            // A program is free not to read, and if it has died, its exit says more than this error.
            let _ = input.write_all(bytes);
        }
    }

    /// Writes all of a program's input. It may never read that, so this does not wait.
    pub fn send_last(&mut self, text: Arc<String>) -> anyhow::Result<()> {
        let Some(mut input) = self.take_input() else { return Ok(()) };
        spawn(move || drop(input.write_all(text.as_bytes())))
    }

    fn take_input(&mut self) -> Option<Box<dyn Write + Send>> {
        self.process.as_mut()?.input.take()
    }

    /// For [`Channels::Files`]: what the program is to read next. It must go back to the file's start itself.
    pub fn set_input(&self, text: &str) -> std::io::Result<()> {
        // Emptying a file that is about to be written makes some file systems flush it.
        let open = |name| {
            File::options().write(true).create(true).truncate(false).open(self.folder().join(name))
        };
        let mut input = open(INPUT)?;
        input.write_all(text.as_bytes())?;
        input.set_len(text.len() as u64)?;
        open(OUTPUT)?.set_len(0)
    }

    fn has_printed_too_much(&self) -> bool {
        self.folder().join(OUTPUT).metadata().is_ok_and(|it| it.len() > MOST_TEXT)
    }

    /// The outcome of a program that has ended well, from what it has written since.
    pub fn output(&self) -> std::io::Result<Outcome> {
        if self.has_printed_too_much() {
            return Ok(Outcome::Crash(Crash::new(Cause::Output, "")));
        }
        let bytes = std::fs::read(self.folder().join(OUTPUT))?;
        Ok(Outcome::Value(answer_of(&String::from_utf8_lossy(&bytes))))
    }

    /// Takes the processes that run now as those that stay from case to case.
    pub fn note_residents(&mut self) {
        self.residents = self.group.usage().iter().map(|usage| usage.pid).collect();
    }

    /// Marks it fit for another case, and now and then kills what earlier ones left running.
    pub fn mark_ready(&mut self) {
        self.is_ready = true;
        if self.last_sweep.elapsed() > SWEEP_INTERVAL {
            self.is_ready = self.group.sweep(&self.residents);
            self.last_sweep = Instant::now();
        }
    }

    /// What the program printed, standard output first. It must have ended, or is killed.
    pub fn printed(&mut self) -> [String; 2] {
        let Some(process) = &self.process else { return Default::default() };
        [process.output.as_ref(), Some(&process.errors)].map(|capture| {
            let Some(capture) = capture else { return String::new() };
            // Whatever holds the pipe open was left behind.
            if !capture.has_ended(OUTPUT_WAIT) {
                self.group.kill_all();
                capture.has_ended(LAST_WAIT);
            }
            capture.text()
        })
    }
}
