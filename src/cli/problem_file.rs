//! `gen FILE.py`, and `solve` and `check` with a problem file.

use super::input::{Awaited, Tally, each_file, file_name};
use super::solution::{DEFAULT_MEGABYTES, DEFAULT_SECONDS};
use super::values::fresh_seed;
use super::{Status, note};
use crate::games::generate::settings::{number_in, positions};
use crate::messages::escape::{escape_controls, shortened};
use crate::messages::{Message, message};
use crate::native::files::LARGEST_IN_CORPUS;
use crate::native::interrupt;
use crate::native::problem_file::{Opening, Problem, name_of};
use crate::problem_file::Patience;
use crate::stress::call::Call;
use crate::stress::source::Input;
use anyhow::{Context, ensure};
use serde_json::Value;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true, override_usage = "gen FILE.py [OPTIONS]")]
pub struct Generate {
    #[arg(value_name = "FILE.py", help = message!("help-file-path"))]
    path: PathBuf,
    #[arg(long, value_name = "S", value_parser = number_in(0..=u64::MAX), help = message!("help-generate-seed"))]
    seed: Option<u64>,
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = number_in(0..=u64::MAX), help = message!("help-file-count"))]
    count: u64,
    #[arg(long, value_name = "I", default_value_t = 0, value_parser = number_in(0..=u64::MAX), help = message!("help-generate-start"))]
    start: u64,
    #[arg(long, value_name = "F", value_enum, default_value_t = Format::Json)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    #[value(help = message!("help-format-json"))]
    Json,
    #[value(help = message!("help-format-args"))]
    Args,
}

fn open<T>(path: &Path, work: impl FnOnce(&Problem<'_>) -> anyhow::Result<T>) -> anyhow::Result<T> {
    let time_limit = Duration::from_secs_f64(DEFAULT_SECONDS);
    interrupt::defer()?;
    Opening { path, against: None, time_limit, memory: DEFAULT_MEGABYTES << 20 }.with(work)
}

impl Generate {
    pub fn run(self) -> anyhow::Result<Status> {
        let indices = positions(self.start, self.count)?;
        let seed = self.seed.unwrap_or_else(fresh_seed);
        open(&self.path, |problem| {
            if self.seed.is_none() {
                note(message!("fresh-seed", seed));
            }
            for index in indices {
                let call = problem.generate(seed, index)?;
                let text = match self.format {
                    Format::Json => call.record(&name_of(&self.path)),
                    Format::Args => {
                        let expected = call.expected.as_ref().map(|it| format!("{it}\n"));
                        call.standard_input() + &expected.unwrap_or_default()
                    }
                };
                writeln!(io::stdout(), "{text}")?;
            }
            Ok(Status::Fine)
        })
    }
}

pub fn solve(path: &Path, cases: &[PathBuf]) -> anyhow::Result<Status> {
    let cases = Awaited::new(cases)?;
    open(path, |problem| {
        ensure!(problem.has_reference(), message!("problem-no-solution", path));
        let mut invalid = 0;
        cases.each_file(|path, input| {
            invalid += each_call(problem, &file_name(path), input, |place, call| {
                let given = call.expected.clone();
                let answer = problem.answered(call, Patience::Full)?.expected;
                let answer = answer.context(message!("problem-too-slow")).context(place.clone())?;
                if let Some(given) = given.filter(|given| !problem.agrees(given, &answer)) {
                    note_wrong_answer(&place, &given, &answer);
                }
                Ok(writeln!(io::stdout(), "{answer}")?)
            })?;
            Ok(())
        })?;
        Ok(Status::finding_if(invalid > 0))
    })
}

pub fn check(path: &Path, cases: &[PathBuf]) -> anyhow::Result<Status> {
    let cases = Awaited::new(cases)?;
    open(path, |problem| {
        let mut tally = Tally::default();
        cases.each_file(|path, input| {
            tally.invalid += each_call(problem, &file_name(path), input, |place, call| {
                tally.valid += 1;
                let Some(given) = call.expected.clone() else { return Ok(()) };
                let Some(answer) = problem.answered(call, Patience::Full)?.expected else {
                    tally.unchecked += 1;
                    let has_reference = problem.has_reference();
                    note(format!("{place}: {}", message!("read-unchecked", has_reference)));
                    return Ok(());
                };
                tally.answered += 1;
                if !problem.agrees(&given, &answer) {
                    tally.misanswered += 1;
                    note_wrong_answer(&place, &given, &answer);
                }
                Ok(())
            })?;
            Ok(())
        })?;
        Ok(tally.tell())
    })
}

fn note_wrong_answer(place: &Message, given: &Value, answer: &Value) {
    let [expected, answer] = [given, answer].map(|it| escape_controls(&shortened(&it.to_string())));
    note(format!("{place}: {}", message!("read-wrong-expected", expected, answer)));
}

/// Each file's name and contents.
pub fn read_texts(paths: &[PathBuf]) -> anyhow::Result<Vec<(String, Vec<u8>)>> {
    let mut texts = Vec::new();
    each_file(paths, |path, input| {
        let (mebibytes, mut text) = (LARGEST_IN_CORPUS, Vec::new());
        let length = input
            .take(mebibytes << 20)
            .read_to_end(&mut text)
            .with_context(|| message!("cannot-read", path))? as u64;
        ensure!(
            length < mebibytes << 20,
            "{}: {}",
            file_name(path),
            message!("file-too-large", mebibytes)
        );
        texts.push((file_name(path), text));
        Ok(())
    })?;
    Ok(texts)
}

/// [`each_call`] for several texts.
pub fn read_calls(
    problem: &Problem<'_>,
    texts: Vec<(String, Vec<u8>)>,
    mut each: impl FnMut(Message, Call) -> anyhow::Result<()>,
) -> anyhow::Result<usize> {
    texts.iter().map(|(file, text)| each_call(problem, file, &text[..], &mut each)).sum()
}

/// Calls `each` with every valid case and where it is. It names the invalid ones, and returns their number.
fn each_call(
    problem: &Problem<'_>,
    file: &str,
    input: impl Read,
    mut each: impl FnMut(Message, Call) -> anyhow::Result<()>,
) -> anyhow::Result<usize> {
    let (mut number, mut invalid) = (0_usize, 0);
    for case in problem.cases(input) {
        number += 1;
        let place = message!("case-in-file", file, number);
        match case.with_context(|| file.to_owned())? {
            Ok(call) => each(place, call)?,
            Err(why) => {
                invalid += 1;
                note(format!("{place}: {why}"));
            }
        }
    }
    ensure!(number > 0, message!("no-cases", path = file));
    Ok(invalid)
}
