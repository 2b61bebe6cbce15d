//! Talking to a driver, which calls a `solution` function with fresh globals for each case.
//!
//! A driver is a small program in the solution's own language; they are in `../drivers`. It stays
//! alive from case to case, since starting an interpreter costs more than a thousand small cases.
//! Its own standard streams are left to the solution. It has six arguments:
//!
//! 1. The path to read requests from. A [request](crate::search::drivers::request) is one line. For a driver
//!    with a timer, it follows the time limit in seconds and a space.
//! 2. The path to write its [replies](Reply) to.
//! 3. The narrowest [types](crate::problem::Type) for the parameters, with commas between them. They
//!    tell overloads apart, and the arguments are read as the types that the solution declares.
//! 4. The user's name for the file.
//! 5. `quick`, or `detailed` to find the line of a crash even where that is slow, or `sampled`.
//! 6. `skip` or `run`, for the file's own trial calls of `solution`.
//!
//! `BOARDGEN_STACK` has the bytes of stack for the solution, for a driver that must make the stack itself.
//!
//! For a whole program, `BOARDGEN_PROGRAM` is set, to `once` if the driver must let the program end its process. The
//! standard streams are then [files](Channels::Files), and a request is `[]`. The program has answered when the driver
//! replies `exit` with the code 0, or itself ends with that.

use crate::games::AnyGame;
use crate::messages::{Message, message};
use crate::native::languages::{Launch, with_limit_hint};
use crate::native::os::Channels;
use crate::native::process::{
    Cancel, Event, ProcessLimits, USUAL_STACK, Watch, Worker, big_stack, crash_of,
};
use crate::problem::{Cause, Outcome, Run};
use crate::search::RunOptions;
use crate::search::drivers::{EarlyReplies, Misfit, Note, Reply, Response, Setup, Uncallable};
use anyhow::bail;
use std::process::ExitStatus;
use std::time::Duration;

/// The time and the extra memory for an interpreter to start and import its libraries.
const START_LIMIT: Duration = Duration::from_secs(60);
const START_ALLOWANCE: u64 = 1 << 30;

/// A sampled run ends when it has given so many samples.
const ENOUGH_SAMPLES: usize = 80;

/// One case on its way to a driver and back.
pub struct Exchange<'a> {
    pub worker: &'a mut Worker,
    pub launch: &'a Launch,
    pub options: RunOptions,
    pub cancel: Cancel<'a>,
    pub early_replies: EarlyReplies,
}

/// How a driver's start or a case has ended.
enum Ending {
    Replied(Reply),
    /// The driver has died, or has been stopped at a limit.
    Silent(Outcome),
}

impl Exchange<'_> {
    /// Runs the case, and starts the driver first if the worker has none.
    pub fn run(mut self, request: &str, setup: Setup) -> anyhow::Result<Response> {
        if self.launch.is_program {
            self.worker.set_input(request)?;
        }
        if !self.worker.has_process() {
            self.start(setup)?;
        }
        if self.launch.has_timer {
            self.worker.send(format!("{} ", self.options.time_limit.as_secs_f64()).as_bytes());
        }
        self.worker.send(if self.launch.is_program { b"[]\n" } else { request.as_bytes() });
        let mut watch = Watch::new(ProcessLimits::of(self.options), self.launch.allowance);
        let mut run = match self.wait(&mut watch)? {
            Ending::Replied(reply) => self.interpret(reply, watch.elapsed())?,
            Ending::Silent(outcome) => watch.run_that_ends(outcome),
        };
        match &mut run.outcome {
            Outcome::Crash(crash) if self.launch.is_program => match crash.cause {
                Cause::Exit(0) => run.outcome = self.worker.output()?,
                Cause::Input => crash.cause = Cause::PastInput,
                _ => {}
            },
            _ => {}
        }
        Ok(self.early_replies.added_to(run))
    }

    /// Starts the driver without a case, and returns what it has noted so far.
    pub fn start_ahead(mut self, setup: Setup) -> anyhow::Result<Vec<Note>> {
        self.start(setup)?;
        Ok(self.early_replies.notes)
    }

    fn start(&mut self, setup: Setup) -> anyhow::Result<()> {
        let launch = self.launch;
        let stack = if setup.has_big_stack { big_stack(self.worker.memory) } else { USUAL_STACK };
        let mode = match self.options {
            RunOptions { is_sampled: true, .. } => "sampled",
            RunOptions { is_detailed: true, .. } => "detailed",
            _ => "quick",
        };
        let trial_calls = if setup.runs_trial_calls { "run" } else { "skip" };
        let [requests, replies] = self.worker.channel_paths();
        let types = launch.signature.codes();
        let arguments = [&requests, &replies, &types, &launch.code.file, mode, trial_calls];
        let channels = if launch.is_program { Channels::Files } else { Channels::Apart };
        self.worker.start(&launch.command.clone().args(arguments), channels, stack)?;

        let mut watch = Watch::new(ProcessLimits::for_start(START_LIMIT), START_ALLOWANCE);
        let why = match self.wait(&mut watch)? {
            Ending::Replied(reply) if reply.kind == "ready" => {
                self.worker.note_residents();
                return Ok(());
            }
            Ending::Replied(reply) => return Err(self.refusal(reply)),
            Ending::Silent(Outcome::Crash(crash)) => message!("verbatim", text = crash.to_string()),
            Ending::Silent(_) => message!("driver-overran"),
        };
        let [_, printed] = self.worker.printed();
        let printed = printed.trim_end();
        bail!(with_limit_hint(message!(
            "driver-not-started",
            file = &launch.code.file,
            why,
            printed
        )))
    }

    /// Collects notes and samples until something else happens.
    fn wait(&mut self, watch: &mut Watch) -> anyhow::Result<Ending> {
        while self.early_replies.samples.len() < ENOUGH_SAMPLES {
            let reply = match self.worker.wait(watch, self.cancel)? {
                Event::Reply(line) => Reply::parse(&line)?,
                Event::Overrun(outcome) => return Ok(Ending::Silent(outcome)),
                Event::Exit(status) => return Ok(Ending::Silent(self.outcome_of_exit(status))),
            };
            let Launch { code, signature, spell, .. } = self.launch;
            if let Some(misfit) = reply.misfit(&code.file, signature, *spell) {
                let declared = self.early_replies.declared().cloned();
                bail!(Uncallable { words: in_words(misfit, self.launch), declared });
            } else if !self.early_replies.take(&reply) {
                return Ok(Ending::Replied(reply));
            }
        }
        Ok(Ending::Silent(Outcome::Timeout))
    }

    fn outcome_of_exit(&mut self, status: ExitStatus) -> Outcome {
        let [_, printed] = self.worker.printed();
        match (self.launch.last_words)(&printed) {
            Some(outcome) if !status.success() => outcome,
            _ => Outcome::Crash(crash_of(status)),
        }
    }

    fn interpret(&mut self, reply: Reply, elapsed: Duration) -> anyhow::Result<Run> {
        let Some(mut outcome) = reply.outcome() else { return Err(self.refusal(reply)) };
        let time = reply.cpu.min(elapsed);
        if outcome == Outcome::OutOfMemory
            || reply.peak > self.worker.memory + self.launch.allowance
        {
            outcome = Outcome::OutOfMemory;
        } else if time > self.options.time_limit
            && outcome != Outcome::Timeout
            && !self.options.may_be_late
        {
            outcome = Outcome::Timeout;
        } else if !reply.wants_new_process {
            self.worker.mark_ready();
        }
        Ok(Run { time, ..reply.run(outcome) })
    }

    /// The error for a reply that says why the solution cannot be called.
    fn refusal(&mut self, reply: Reply) -> anyhow::Error {
        let [_, printed] = self.worker.printed();
        reply.refusal(&self.launch.code.file, &printed).into()
    }
}

fn in_words(misfit: Misfit, launch: &Launch) -> Message {
    let name = &launch.code.file;
    let count = match misfit {
        Misfit::Arity(count) => count,
        Misfit::NoSolution if launch.is_program => return message!("program-no-main", file = name),
        Misfit::NoSolution => {
            return message!("driver-no-solution", file = name, signature = &launch.wanted);
        }
        Misfit::Types(why) => return why,
    };
    let parameters = launch.signature.names.join(", ");
    let Some(problem) = launch.signature.game else {
        return message!("problem-parameters", solution = name, count, parameters);
    };
    match AnyGame::all().iter().find(|other| other.grid_names.len() == count) {
        Some(other) => message!("wrong-problem", name, other = other.name, problem, parameters),
        None => message!("wrong-parameters", name, problem, parameters),
    }
}
