//! Talking to a driver, which calls a `solution` function with fresh globals for each case.
//!
//! A driver is a small program in the solution's own language; they are in `../drivers`. It stays
//! alive from case to case, since starting an interpreter costs more than a thousand small cases.
//!
//! Its arguments are the path to read requests from, the path to write replies to, the number of
//! grids, the user's file name, and `detailed` if it should look for the line of a crash even where
//! that is slow. Its own standard streams are left to the solution. A request is a byte for N and
//! one for each cell. A reply is a line, and numbers that a driver does not know are 0:
//!
//! ```text
//! KIND MICROSECONDS PEAK_KILOBYTES LINE TEXT
//! ```
//!
//! | kind | means |
//! | --- | --- |
//! | `ready` | The driver has started. |
//! | `skips-trial-calls` | It has started, and leaves out the file's own calls of `solution`. |
//! | `chose-class` | It has started. The text is how many classes it could call, and which it does. |
//! | `value` | The text is what `solution` returned. |
//! | `exception` | The text is what it threw. |
//! | `signal` | The text is the name of the signal that stopped it. |
//! | `overflow`, `bounds`, `memory` | Its stack overflowed, a bounds check fired, or an allocation failed. |
//! | `exit` | The text is the code with which it ended its process. |
//! | `broken` | The file cannot be loaded, and the driver has printed why. |
//! | `no-solution` | The file has no such function. The text is the signature that was looked for. |
//! | `arity` | The text is the number of parameters that `solution` has instead. |
//! | `no-constructor` | The text is a class that cannot be made without arguments. |
//! | `no-process` | The system refused to start a process for the case. |
//!
//! A `!` after the kind asks for a new process.

use crate::geometry::grid::Grid;
use crate::messages::{Message, message};
use crate::native::languages::Launch;
use crate::native::os::{Channels, REPLIES, REQUESTS};
use crate::native::process::{Cancel, Event, Limits, Worker, crash_of};
use crate::stress::{Crash, Outcome, Run};
use anyhow::{Context, bail};
use std::fmt;
use std::time::{Duration, Instant};

/// The time and the extra memory for an interpreter to start and import its libraries.
const START_LIMIT: Duration = Duration::from_secs(60);
const START_ALLOWANCE: u64 = 1 << 30;

/// A solution has this many parameters, which is not the problem's number of grids.
#[derive(Debug)]
pub struct WrongArity(pub usize);

impl fmt::Display for WrongArity {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        message!("driver-arity", count = self.0).fmt(out)
    }
}

impl std::error::Error for WrongArity {}

struct Reply<'a> {
    kind: &'a str,
    wants_new_process: bool,
    cpu: Duration,
    /// In bytes.
    peak: u64,
    line: Option<u32>,
    text: &'a str,
}

impl<'a> Reply<'a> {
    fn parse(line: &'a str) -> anyhow::Result<Self> {
        Self::fields(line).with_context(|| message!("driver-garbled", reply = format!("{line:?}")))
    }

    fn fields(line: &'a str) -> Option<Self> {
        let mut fields = line.splitn(5, ' ');
        let kind = fields.next()?;
        let mut number = || fields.next()?.parse::<u64>().ok();
        Some(Self {
            kind: kind.trim_end_matches('!'),
            wants_new_process: kind.ends_with('!'),
            cpu: Duration::from_micros(number()?),
            peak: number()?.saturating_mul(1024),
            line: u32::try_from(number()?).ok().filter(|&line| line > 0),
            text: fields.next().unwrap_or_default(),
        })
    }

    /// `None` if the reply says that the solution could not be called.
    fn outcome(&self) -> Option<Outcome> {
        let text = String::from(self.text);
        Some(match self.kind {
            "value" => text.parse().map_or(Outcome::NotANumber(text), Outcome::Answer),
            "exception" => Outcome::Crash(Crash::Exception(text)),
            "signal" => Outcome::Crash(Crash::Signal(text)),
            "overflow" => Outcome::Crash(Crash::StackOverflow),
            "bounds" => Outcome::Crash(Crash::OutOfBounds),
            "exit" => Outcome::Crash(Crash::Exit(text.parse().ok()?)),
            "memory" => Outcome::OutOfMemory,
            _ => return None,
        })
    }
}

/// Runs one case, and starts the driver first if the worker has none.
pub fn call(
    worker: &mut Worker,
    launch: &Launch,
    grids: &[Grid],
    is_detailed: bool,
    limits: Limits,
    cancel: Cancel<'_>,
) -> anyhow::Result<Run> {
    if !worker.has_process() {
        start(worker, launch, grids.len(), is_detailed, cancel)?;
    }
    let mut request = vec![grids[0].side() as u8];
    grids.iter().flat_map(Grid::rows).for_each(|row| request.extend_from_slice(row));
    worker.send(&request);

    let began = Instant::now();
    let outcome = match worker.wait(limits, launch.allowance, cancel)? {
        Event::Reply(line) => return interpret(worker, launch, &Reply::parse(&line)?, limits),
        Event::Exit(status) => match crash_of(status) {
            Crash::Signal(_) if (launch.is_out_of_memory)(&worker.printed()[1]) => {
                Outcome::OutOfMemory
            }
            crash => Outcome::Crash(crash),
        },
        Event::Overrun(outcome) => outcome,
    };
    Ok(Run { time: began.elapsed(), ..outcome.into() })
}

fn start(
    worker: &mut Worker,
    launch: &Launch,
    grids: usize,
    is_detailed: bool,
    cancel: Cancel<'_>,
) -> anyhow::Result<()> {
    let mode = if is_detailed { "detailed" } else { "quick" };
    let arguments = [REQUESTS, REPLIES, &grids.to_string(), &launch.file_name, mode];
    worker.start(&launch.command.clone().args(arguments), Channels::Apart)?;
    let why = match worker.wait(Limits::patient(START_LIMIT), START_ALLOWANCE, cancel)? {
        Event::Reply(line) => {
            let reply = Reply::parse(&line)?;
            let note = match (reply.kind, reply.text.split_once(' ')) {
                ("ready", _) => None,
                ("skips-trial-calls", _) => Some(message!("note-trial-calls")),
                ("chose-class", Some((count, class))) => Some(message!("note-class", count, class)),
                _ => return Err(refusal(worker, launch, &reply)),
            };
            note.map(|note| launch.note.set(note));
            worker.note_residents();
            return Ok(());
        }
        Event::Exit(status) => message!("driver-ended", status = status.to_string()),
        Event::Overrun(_) => message!("driver-overran"),
    };
    let (file, printed) = (launch.file_name.as_str(), worker.printed());
    bail!(message!("driver-not-started", file, why, printed = printed[1].trim_end()))
}

fn interpret(
    worker: &mut Worker,
    launch: &Launch,
    reply: &Reply<'_>,
    limits: Limits,
) -> anyhow::Result<Run> {
    let Some(mut outcome) = reply.outcome() else { return Err(refusal(worker, launch, reply)) };
    if outcome == Outcome::OutOfMemory || reply.peak > worker.memory() + launch.allowance {
        outcome = Outcome::OutOfMemory;
    } else if reply.cpu > limits.cpu {
        outcome = Outcome::Timeout;
    } else if !reply.wants_new_process {
        worker.mark_ready();
    }
    Ok(Run { time: reply.cpu, line: reply.line, ..outcome.into() })
}

/// The error for a reply that says why the solution cannot be called.
fn refusal(worker: &mut Worker, launch: &Launch, reply: &Reply<'_>) -> anyhow::Error {
    let (file, text) = (launch.file_name.as_str(), reply.text);
    let message: Message = match (reply.kind, text.parse()) {
        ("arity", Ok(count)) => return WrongArity(count).into(),
        ("no-solution", _) => message!("driver-no-solution", file, signature = text),
        ("no-constructor", _) => message!("driver-no-constructor", file, class = text),
        ("no-process", _) => message!("cannot-start-process"),
        _ => message!("driver-broken", file, printed = worker.printed()[1].trim_end()),
    };
    message.into()
}
