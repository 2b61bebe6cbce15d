//! `--cmd`: any program that reads a case and prints the answer.
//!
//! This serves the languages that have no driver. It costs a new process for every case.

use crate::messages::escape::quote;
use crate::messages::message;
use crate::native::os::{Channels, CommandLine, split_words};
use crate::native::process::{Cancel, Event, ProcessLimits, Watch, Worker, big_stack, crash_of};
use crate::problem::program::{MOST_TEXT, answer_of};
use crate::problem::{Cause, Crash, Outcome, Run};
use anyhow::Context;
use std::ffi::OsString;
use std::path::{Path, absolute};
use std::sync::Arc;

/// The program runs in a temporary folder, so words that name files here become absolute.
pub fn parse(line: &str) -> anyhow::Result<CommandLine> {
    let words = split_words(line).context(message!("command-open-quote"))?;
    let (program, arguments) = words.split_first().context(message!("command-empty"))?;
    let found = which::which(program)
        .ok()
        .with_context(|| message!("command-not-found", program = format!("{program:?}")))?;
    let argument = |word: &String| match absolute(word) {
        Ok(path) if Path::new(word).exists() => OsString::from(path),
        _ => word.into(),
    };
    Ok(CommandLine::new(absolute(found)?).args(arguments.iter().map(argument)))
}

/// Unless the problem `reads_input`, the answer is the last line of standard output that is not blank.
pub fn call(
    worker: &mut Worker,
    line: &CommandLine,
    reads_input: bool,
    request: &Arc<String>,
    limits: ProcessLimits,
    cancel: Cancel<'_>,
) -> anyhow::Result<Run> {
    worker.output_kept = worker.output_kept.max(MOST_TEXT as usize);
    worker.start(line, Channels::Standard, big_stack(worker.memory))?;
    worker.send_last(request.clone())?;
    let mut watch = Watch::new(limits, 0);
    let event = worker.wait(&mut watch, cancel)?;
    let outcome = match event {
        Event::Overrun(outcome) => return Ok(watch.run_that_ends(outcome)),
        Event::Exit(status) if !status.success() => Outcome::Crash(crash_of(status)),
        _ if reads_input => match &worker.printed()[0] {
            output if output.len() as u64 > MOST_TEXT => {
                Outcome::Crash(Crash::new(Cause::Output, ""))
            }
            output => Outcome::Value(answer_of(output)),
        },
        _ => {
            let [output, _] = worker.printed();
            let mut lines = output.trim_start_matches('\u{feff}').trim_end().lines();
            let last = lines.next_back().unwrap_or_default().trim();
            Outcome::of_json(last).unwrap_or_else(|| Outcome::NoValue(quote(last)))
        }
    };
    worker.mark_ready();
    Ok(watch.run_that_ends(outcome))
}
