//! `--cmd`: any program that reads the `text` format and prints the answer.

use super::process::{Event, Worker};
use super::{Cancel, Ending, Limits, Run};
use crate::format::{plain, text::quote};
use crate::grid::Grid;
use crate::os::Channels;
use anyhow::Context;
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, absolute};
use std::time::Instant;

/// The program runs in a temporary folder, so words that name files here become absolute.
pub fn parse(line: &str) -> anyhow::Result<Vec<OsString>> {
    let words = shlex::split(line).context("--cmd has a quote that is never closed")?;
    let (program, arguments) = words.split_first().context("--cmd names no program")?;
    let found = which::which(program)
        .ok()
        .with_context(|| format!("--cmd: there is no program {program:?}"))?;
    let argument = |word: &String| match absolute(word) {
        Ok(path) if Path::new(word).exists() => path.into(),
        _ => word.into(),
    };
    Ok([absolute(found)?.into()].into_iter().chain(arguments.iter().map(argument)).collect())
}

/// The answer is the last line of standard output that is not blank.
pub fn call(
    worker: &mut Worker,
    words: &[OsString],
    grids: &[Grid],
    limits: Limits,
    cancel: Cancel<'_>,
) -> anyhow::Result<Run> {
    let began = Instant::now();
    let input = worker.start(words, Channels::Standard)?.input.take();
    // A case fits a pipe's buffer, and a program is free not to read it.
    let _ = input.map(|mut input| input.write_all(plain::text(grids).as_bytes()));
    let event = worker.wait(limits, 0, cancel)?;
    let time = began.elapsed();
    let ending = match event {
        Err(overrun) => return Ok(Run { ending: Ending::Overrun(overrun), time }),
        Ok(Event::Exit(status)) if !status.success() => {
            Ending::Crash { what: format!("the program failed ({status})"), line: None }
        }
        Ok(_) => {
            let [output, _] = worker.printed();
            let last = output
                .trim_start_matches('\u{feff}')
                .trim_end()
                .lines()
                .next_back()
                .unwrap_or_default()
                .trim();
            last.parse().map_or_else(|_| Ending::NotANumber(quote(last)), Ending::Answer)
        }
    };
    worker.rest();
    Ok(Run { ending, time })
}
