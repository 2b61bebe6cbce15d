//! `gen stress`: hunts for a case on which a solution fails.
//!
//! The search itself is [`crate::stress`]. This builds the solution, shows the progress, and prints
//! the report with a command that runs its case again.

mod json;
mod report;

use super::input::{read_argument, read_cases};
use super::solution::{RunFlags, after_running};
use super::values::fresh_seed;
use super::{Status, note, progress};
use crate::format::plain;
use crate::generate::settings::{number_in, positions, sizes};
use crate::messages::escape::printable_path;
use crate::messages::message;
use crate::model::Case;
use crate::native::corpus::save;
use crate::native::solution::Solution;
use crate::native::{interrupt, shell_word};
use crate::problems::{Listed, Task};
use crate::stress::{Failure, Plan, Progress, Search};
use anyhow::ensure;
use report::Printer;
use std::path::{Path, PathBuf};

/// A longer case is replayed by its place in the plan instead of by its literal.
const LONGEST_INLINE_CASE: usize = 400;

#[derive(clap::Args)]
#[command(after_help = message!("help-stress-examples"), allow_negative_numbers = true)]
pub struct Args {
    #[arg(required_unless_present = "cmd", conflicts_with = "cmd", help = message!("help-stress-solution"))]
    solution: Option<PathBuf>,
    #[arg(long, value_name = "'PROGRAM ARGS'", help = message!("help-stress-cmd"))]
    cmd: Option<String>,
    #[arg(long, value_name = "S", value_parser = number_in(0..=u64::MAX), help = message!("help-stress-seed"))]
    seed: Option<u64>,
    #[arg(long, value_name = "K", value_parser = number_in(1..=u64::MAX), help = message!("help-stress-count"))]
    count: Option<u64>,
    #[arg(long, value_name = "I", default_value_t = 0, value_parser = number_in(0..=u64::MAX), help = message!("help-stress-start"))]
    start: u64,
    #[arg(long, value_name = "N|LO..HI", help = message!("help-stress-n"))]
    n: Option<String>,
    #[arg(long, value_name = "DIR", help = message!("help-stress-corpus"))]
    corpus: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["count", "start", "n", "corpus"], help = message!("help-stress-case"))]
    case: Option<String>,
    #[arg(long, value_name = "DIR", help = message!("help-stress-save"))]
    save: Option<PathBuf>,
    #[arg(long, help = message!("help-stress-json"))]
    json: bool,
    #[command(flatten)]
    run: RunFlags,
}

impl Task for Args {
    type Output = anyhow::Result<Status>;

    fn run<C: Listed>(self) -> Self::Output {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let plan = Plan::<C>::new(seed, sizes::<C>(self.n.as_deref())?, self.own_cases()?)?;
        interrupt::defer()?;
        let bar = progress::bar(0);
        bar.set_message(message!("progress-building").to_string());
        // Building mostly waits for a tool, so the plan's cases are made meanwhile.
        let built = std::thread::scope(|scope| {
            if self.case.is_none() {
                // If no thread can be had, they are made when they are needed.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || plan.default_length());
            }
            self.solution::<C>()
        });
        let length = if self.case.is_some() { 1 } else { plan.default_length() };
        ensure!(
            self.count.is_some() || self.start < length,
            message!("flag-start-without-count", most = length - 1)
        );
        let positions = positions(self.start, self.count.unwrap_or_else(|| length - self.start))?;
        bar.set_length(positions.end - positions.start);

        let (name, solution) = built?;
        let search = Search::new(&plan)
            .positions(positions)
            .time_limit(self.run.time_limit())
            .shrinks(self.case.is_none());
        let mut runner = self.run.runner(&solution)?;
        let report = search.run_with_progress(&mut runner, |step| {
            bar.set_message(step.words());
            bar.inc(matches!(step, Progress::Passed(_)).into());
        });
        drop(bar);
        let report = after_running::<C, _>(&name, &runner, report)?;
        drop(runner);

        let is_finding = report.failure.is_some();
        let failing = report.failure.as_ref().map(|failure| failure.record.case.clone());
        let limits = self.run.limits();
        let written = if self.json {
            let replay = report.failure.as_ref().map(|it| self.replay(it, seed, None));
            json::print(&report, seed, limits, replay)
        } else {
            let file = report.failure.as_ref().and_then(report::keep_if_large);
            let replay = report.failure.as_ref().map(|it| self.replay(it, seed, file.as_deref()));
            Printer { report, name: &name, seed, limits, file, replay: replay.unwrap_or_default() }
                .print()
        };
        super::unless_pipe_closed(written)?;
        if let Some((folder, case)) = self.save.as_ref().zip(failing) {
            let file = save(folder, &case, &message!("purpose-solution", solution = name))?;
            note(message!("case-saved", path = file.as_path()));
        }
        Ok(Status::finding_if(is_finding))
    }
}

impl Args {
    fn own_cases<C: Case>(&self) -> anyhow::Result<Vec<C>> {
        let mut cases = Vec::from_iter(
            self.case.as_deref().map(|text| read_argument("--case", text)).transpose()?,
        );
        if self.corpus.is_some() {
            let tally = read_cases(self.corpus.as_slice(), |found| {
                cases.push(found.case);
                Ok(())
            })?;
            ensure!(tally.invalid == 0, message!("flag-corpus-invalid"));
        }
        Ok(cases)
    }

    fn solution<C: Case>(&self) -> anyhow::Result<(String, Solution)> {
        let options = self.run.build_options::<C>();
        let line = self.cmd.as_deref().unwrap_or_default();
        Ok(match &self.solution {
            Some(path) => (printable_path(path), Solution::from_file(path, &options)?),
            None => (printable_path(line.as_ref()), Solution::from_command(line, options.memory)?),
        })
    }

    /// The command that runs the failing case again. `file` holds that case, if it is too large to print.
    fn replay<C: Case>(&self, failure: &Failure<C>, seed: u64, file: Option<&Path>) -> String {
        let Failure { record, position, .. } = failure;
        let solution = match &self.solution {
            Some(path) if path.as_os_str().as_encoded_bytes().starts_with(b"-") => {
                shell_word(Path::new(".").join(path))
            }
            Some(path) => shell_word(path),
            None => format!("--cmd={}", shell_word(self.cmd.as_deref().unwrap_or_default())),
        };
        let literals = plain::literals(record.case.grids()).join(" ");
        let which = if let Some(file) = file {
            format!("--case {}", shell_word(file))
        } else if literals.len() <= LONGEST_INLINE_CASE || self.case.is_some() {
            format!("--case '{literals}'")
        } else {
            let sizes = self.n.iter().map(|sizes| format!(" --n {sizes}"));
            let corpus =
                self.corpus.iter().map(|corpus| format!(" --corpus={}", shell_word(corpus)));
            format!(
                "--seed {seed} --start {position} --count 1{}",
                sizes.chain(corpus).collect::<String>()
            )
        };
        format!("{} stress {} {solution}{} {which}", own_name(), C::PROBLEM, self.run.words())
    }
}

/// Whoever calls the program by its long name may have another `gen`, or none.
fn own_name() -> &'static str {
    let program = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    if program.file_stem().is_some_and(|name| name == "boardgen") { "boardgen" } else { "gen" }
}
