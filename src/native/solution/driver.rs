//! Talking to a driver, which calls a `solution` function with fresh globals for each case.
//!
//! A driver is a small program in the solution's own language; they are in `../drivers`. It stays
//! alive from case to case, since starting an interpreter costs more than a thousand small cases.
//! Its own standard streams are left to the solution. It has six arguments:
//!
//! 1. The path to read requests from. A request is a byte for N and one for each cell.
//! 2. The path to write its [replies](Reply) to.
//! 3. The number of grids.
//! 4. The user's name for the file.
//! 5. `quick`, or `detailed` to find the line of a crash even where that is slow, or `sampled`.
//! 6. `skip` or `run`, for the file's own trial calls of `solution`.
//!
//! `BOARDGEN_STACK` has the bytes of stack for the solution, for a driver that must make the stack itself.

use crate::geometry::grid::Grid;
use crate::messages::message;
use crate::native::languages::{Launch, with_limit_hint};
use crate::native::os::Channels;
use crate::native::process::{
    Cancel, Event, Limits, USUAL_STACK, Watch, Worker, big_stack, crash_of,
};
use crate::stress::drivers::{Remarks, Reply, Setup};
use crate::stress::{Outcome, Run, RunOptions};
use anyhow::bail;
use std::fmt;
use std::time::Duration;

/// The time and the extra memory for an interpreter to start and import its libraries.
const START_LIMIT: Duration = Duration::from_secs(60);
const START_ALLOWANCE: u64 = 1 << 30;

/// A sampled run ends when it has given so many samples.
const ENOUGH_SAMPLES: usize = 80;

/// A solution has this many parameters, which is not the problem's number of grids.
#[derive(Debug)]
pub struct WrongArity(pub usize);

impl fmt::Display for WrongArity {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        message!("driver-arity", count = self.0).fmt(out)
    }
}

impl std::error::Error for WrongArity {}

/// One case on its way to a driver and back.
pub struct Call<'a> {
    pub worker: &'a mut Worker,
    pub launch: &'a Launch,
    pub remarks: &'a Remarks,
    pub options: RunOptions,
    pub cancel: Cancel<'a>,
}

impl Call<'_> {
    /// Runs the case, and starts the driver first if the worker has none.
    pub fn run(&mut self, grids: &[Grid], setup: Setup) -> anyhow::Result<Run> {
        if !self.worker.has_process() {
            self.start(grids.len(), setup)?;
        }
        let mut request = vec![grids[0].side() as u8];
        grids.iter().flat_map(Grid::rows).for_each(|row| request.extend_from_slice(row));
        self.worker.send(&request);

        let mut watch = Watch::new(Limits::of(self.options), self.launch.allowance);
        let mut samples = Vec::new();
        let run = match self.next_reply(&mut watch, &mut samples)? {
            Ok(reply) => self.interpret(&reply, watch.elapsed())?,
            Err(outcome) => Run { time: watch.elapsed(), ..outcome.into() },
        };
        Ok(Run { samples, ..run })
    }

    fn start(&mut self, grids: usize, setup: Setup) -> anyhow::Result<()> {
        let launch = self.launch;
        let (command, stack) = match setup.has_big_stack {
            true => (&launch.with_big_stack, big_stack(self.worker.memory())),
            false => (&launch.command, USUAL_STACK),
        };
        let mode = match self.options {
            RunOptions { is_sampled: true, .. } => "sampled",
            RunOptions { is_detailed: true, .. } => "detailed",
            _ => "quick",
        };
        let trial_calls = if setup.runs_trial_calls { "run" } else { "skip" };
        let [requests, replies] = self.worker.channel_paths();
        let arguments =
            [&requests, &replies, &grids.to_string(), &launch.file_name, mode, trial_calls];
        self.worker.start(&command.clone().args(arguments), Channels::Apart, stack)?;

        let mut watch = Watch::new(Limits::for_start(START_LIMIT), START_ALLOWANCE);
        let why = match self.next_reply(&mut watch, &mut Vec::new())? {
            Ok(reply) if reply.kind == "ready" => {
                self.worker.note_residents();
                return Ok(());
            }
            Ok(reply) => return Err(self.refusal(&reply)),
            Err(Outcome::Crash(crash)) => message!("verbatim", text = crash.to_string()),
            Err(_) => message!("driver-overran"),
        };
        let (file, [_, printed]) = (launch.file_name.as_str(), self.worker.printed());
        bail!(with_limit_hint(message!(
            "driver-not-started",
            file,
            why,
            printed = printed.trim_end()
        )))
    }

    /// The next reply that is no note and no sample, or how the process ended without one.
    fn next_reply(
        &mut self,
        watch: &mut Watch,
        samples: &mut Vec<Vec<u32>>,
    ) -> anyhow::Result<Result<Reply, Outcome>> {
        while samples.len() < ENOUGH_SAMPLES {
            let reply = match self.worker.wait(watch, self.cancel)? {
                Event::Reply(line) => Reply::parse(&line)?,
                Event::Overrun(outcome) => return Ok(Err(outcome)),
                Event::Exit(status) => {
                    let [_, printed] = self.worker.printed();
                    let told = (self.launch.last_words)(&printed).filter(|_| !status.success());
                    return Ok(Err(told.unwrap_or_else(|| Outcome::Crash(crash_of(status)))));
                }
            };
            match reply.kind.strip_prefix("note-") {
                Some(kind) => self.remarks.note(kind, reply.line, &reply.text),
                None if reply.kind == "sample" => samples.push(reply.stack()),
                None => return Ok(Ok(reply)),
            }
        }
        Ok(Err(Outcome::Timeout))
    }

    fn interpret(&mut self, reply: &Reply, elapsed: Duration) -> anyhow::Result<Run> {
        let Some(mut outcome) = reply.outcome() else { return Err(self.refusal(reply)) };
        let time = reply.cpu.min(elapsed);
        if outcome == Outcome::OutOfMemory
            || reply.peak > self.worker.memory() + self.launch.allowance
        {
            outcome = Outcome::OutOfMemory;
        } else if time > self.options.time_limit {
            outcome = Outcome::Timeout;
        } else if !reply.wants_new_process {
            self.worker.mark_ready();
        }
        Ok(Run { time, line: reply.line, ..outcome.into() })
    }

    /// The error for a reply that says why the solution cannot be called.
    fn refusal(&mut self, reply: &Reply) -> anyhow::Error {
        match reply.wrong_arity() {
            Some(count) => WrongArity(count).into(),
            None => reply.refusal(&self.launch.file_name, &self.worker.printed()[1]).into(),
        }
    }
}
