//! Talking to a driver, which calls a `solution` function with fresh globals for each case.
//!
//! A driver's arguments are the number of grids, the user's file name, and `final` if it should
//! look for the line of a crash even where that is slow. A request, on descriptor 3, is a byte for
//! N and one for each cell. A reply, on descriptor 4, is a line:
//!
//! ```text
//! KIND MICROSECONDS PEAK_KILOBYTES LINE TEXT
//! ```
//!
//! | kind | means |
//! | --- | --- |
//! | `ready` | the driver has started; the text, if any, is a note for the user |
//! | `unfit` | the file cannot be run; the text, or else what was printed, says why |
//! | `arity` | `solution` takes another number of grids, which is the text |
//! | `value` | the text is what `solution` returned |
//! | `crash` | the text is the exception or the signal |
//! | `memory` | an allocation failed |
//!
//! Numbers that a driver does not know are 0. A `!` after the kind asks for a new process.

use super::language::Launch;
use super::process::{Event, Worker};
use super::{Cancel, Ending, Limits, OtherArity, Overrun, Run};
use crate::grid::Grid;
use crate::os::Channels;
use anyhow::{Context, bail};
use std::io::Write;
use std::time::{Duration, Instant};

/// For an interpreter to start and import its libraries.
const START_LIMIT: Duration = Duration::from_secs(60);
const START_ALLOWANCE: u64 = 1 << 30;

struct Reply<'a> {
    kind: &'a str,
    cpu: Duration,
    peak: u64,
    line: Option<u32>,
    text: &'a str,
}

impl<'a> Reply<'a> {
    fn parse(line: &'a str) -> anyhow::Result<Self> {
        let mut fields = line.splitn(5, ' ');
        let kind = fields.next().unwrap_or_default();
        let mut number = || fields.next()?.parse::<u64>().ok();
        let ((cpu, peak), source_line) = number()
            .zip(number())
            .zip(number())
            .with_context(|| format!("the driver replied {line:?}"))?;
        let line = u32::try_from(source_line).ok().filter(|&line| line > 0);
        Ok(Self {
            kind,
            cpu: Duration::from_micros(cpu),
            peak: peak.saturating_mul(1024),
            line,
            text: fields.next().unwrap_or_default(),
        })
    }
}

pub fn call(
    worker: &mut Worker,
    launch: &Launch,
    grids: &[Grid],
    is_final: bool,
    limits: Limits,
    cancel: Cancel<'_>,
) -> anyhow::Result<Run> {
    if worker.process.is_none() {
        start(worker, launch, grids.len(), is_final, cancel)?;
    }
    let mut request = vec![grids[0].side() as u8];
    grids.iter().flat_map(Grid::rows).for_each(|row| request.extend_from_slice(row));
    // If the driver has died, its exit says more than the broken pipe does.
    let _ = worker
        .process
        .as_mut()
        .and_then(|process| process.input.as_mut())
        .map(|input| input.write_all(&request));

    let began = Instant::now();
    let ending = match worker.wait(limits, launch.allowance, cancel)? {
        Ok(Event::Reply(line)) => return interpret(worker, launch, &Reply::parse(&line)?, limits),
        Ok(Event::Exit(status))
            if status.code().is_none() && (launch.is_out_of_memory)(&worker.printed()[1]) =>
        {
            Ending::Overrun(Overrun::Memory)
        }
        Ok(Event::Exit(status)) => Ending::Crash {
            what: format!("the process ended before solution returned ({status})"),
            line: None,
        },
        Err(overrun) => Ending::Overrun(overrun),
    };
    Ok(Run { ending, time: began.elapsed() })
}

fn start(
    worker: &mut Worker,
    launch: &Launch,
    grids: usize,
    is_final: bool,
    cancel: Cancel<'_>,
) -> anyhow::Result<()> {
    let arguments =
        [grids.to_string().as_str(), &launch.file_name, if is_final { "final" } else { "quick" }]
            .map(Into::into);
    worker.start(&[&launch.words[..], &arguments].concat(), Channels::Apart)?;
    let why = match worker.wait(Limits::new(START_LIMIT), START_ALLOWANCE, cancel)? {
        Ok(Event::Reply(line)) => {
            let reply = Reply::parse(&line)?;
            if reply.kind == "ready" {
                launch.note.get_or_init(|| reply.text.into());
                worker.residents = worker.group.usage().iter().map(|usage| usage.pid).collect();
                return Ok(());
            }
            return Err(refusal(worker, launch, &reply));
        }
        Ok(Event::Exit(status)) => format!("it ended ({status})"),
        Err(_) => "it ran out of time or memory".into(),
    };
    bail!("{} could not be started: {why}\n{}", launch.file_name, worker.printed()[1].trim_end())
}

fn interpret(
    worker: &mut Worker,
    launch: &Launch,
    reply: &Reply<'_>,
    limits: Limits,
) -> anyhow::Result<Run> {
    let ending = match reply.kind.trim_end_matches('!') {
        "memory" => Ending::Overrun(Overrun::Memory),
        "value" | "crash" if reply.peak > worker.memory + launch.allowance => {
            Ending::Overrun(Overrun::Memory)
        }
        "value" | "crash" if reply.cpu > limits.cpu => Ending::Overrun(Overrun::Cpu),
        "value" => reply
            .text
            .parse()
            .map_or_else(|_| Ending::NotANumber(reply.text.into()), Ending::Answer),
        "crash" => Ending::Crash { what: reply.text.into(), line: reply.line },
        _ => return Err(refusal(worker, launch, reply)),
    };
    if !reply.kind.ends_with('!') && !matches!(ending, Ending::Overrun(_)) {
        worker.rest();
    }
    Ok(Run { ending, time: reply.cpu })
}

fn refusal(worker: &mut Worker, launch: &Launch, reply: &Reply<'_>) -> anyhow::Error {
    match (reply.kind, reply.text.parse()) {
        ("arity", Ok(grids)) => OtherArity(grids).into(),
        _ if reply.text.is_empty() => anyhow::anyhow!(
            "{} cannot be run:\n{}",
            launch.file_name,
            worker.printed()[1].trim_end()
        ),
        _ => anyhow::anyhow!("{}: {}", launch.file_name, reply.text),
    }
}
