//! One solution's way through `gen stress`: its build, its search, and the commands that repeat that.

use super::Args;
use super::last_failure::{LastFailure, Memory};
use crate::cli::solution::after_running;
use crate::cli::{note, progress};
use crate::corpus::manifest::sha256;
use crate::format::plain;
use crate::generate::settings::positions;
use crate::messages::escape::printable_path;
use crate::messages::message;
use crate::model::{Case, Record};
use crate::native::corpus::save;
use crate::native::solution::{Runner, Solution};
use crate::native::{Call, cache, repro, shell_word};
use crate::stress::drivers::Signature;
use crate::stress::source::Input;
use crate::stress::{Failure, Plan, Progress, Report, Search};
use anyhow::ensure;
use indicatif::ProgressBar;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// A longer case is replayed by its place in the plan instead of by its literal.
const LONGEST_INLINE_CASE: usize = 400;

#[derive(Clone, Copy)]
pub enum Target<'a> {
    File(&'a Path),
    Command(&'a str),
}

pub struct Job<'a, C: Case> {
    pub args: &'a Args,
    pub plan: &'a Plan<C>,
    pub seed: u64,
    pub target: Target<'a>,
}

pub struct Finished<C: Case> {
    pub report: Report<C>,
    pub last_failure: Option<LastFailure>,
}

impl<C: Case> Job<'_, C> {
    pub fn name(&self) -> String {
        match self.target {
            Target::File(path) => printable_path(path),
            Target::Command(line) => printable_path(line.as_ref()),
        }
    }

    pub fn run(&self) -> anyhow::Result<Finished<C>> {
        let bar = progress::bar(0);
        bar.set_message(message!("progress-building").to_string());
        // Building mostly waits for a tool, so the plan's cases are made meanwhile.
        let built = std::thread::scope(|scope| {
            if self.args.case.is_none() {
                // If no thread can be had, they are made when they are needed.
                let _ =
                    std::thread::Builder::new().spawn_scoped(scope, || self.plan.default_length());
            }
            self.build()
        });
        let positions = self.positions()?;
        bar.set_length(positions.end - positions.start);
        let solution = built?;
        let mut runner = self.args.run.runner(&solution)?;
        let finished = self.search(&mut runner, positions, &bar);
        drop(bar);
        after_running::<C, _>(&self.name(), &runner, finished)
    }

    fn build(&self) -> anyhow::Result<Solution> {
        let options = self.args.run.build_options::<C>();
        match self.target {
            Target::File(path) => Solution::from_file(path, &options),
            Target::Command(line) => Solution::from_command(line, options.memory),
        }
    }

    fn positions(&self) -> anyhow::Result<Range<u64>> {
        let Args { ref case, count, start, .. } = *self.args;
        let length = if case.is_some() { 1 } else { self.plan.default_length() };
        ensure!(
            count.is_some() || start < length,
            message!("flag-start-without-count", most = length - 1)
        );
        Ok(positions(start, count.unwrap_or_else(|| length - start))?)
    }

    /// The case that failed last time has a search of its own, so that the plan keeps its numbers.
    fn search(
        &self,
        runner: &mut Runner<'_>,
        positions: Range<u64>,
        bar: &ProgressBar,
    ) -> anyhow::Result<Finished<C>> {
        let is_one_case = self.args.case.is_some();
        let mut run = |plan: &Plan<C>, positions| {
            let search =
                Search::new(plan).positions(positions).time_limit(self.args.run.time_limit());
            search.shrinks(!is_one_case).detailed(is_one_case).run_with_progress(runner, |step| {
                bar.set_message(step.words());
                bar.inc(matches!(step, Progress::Passed(_)).into());
            })
        };
        let may_remember = self.args.seed.is_none() && !is_one_case;
        let memory = may_remember.then(|| Memory::of(C::PROBLEM, self.target));

        let mut last_failure = None;
        if let Some(case) = memory.as_ref().and_then(Memory::recall) {
            let report = run(&Plan::new(self.seed, C::SIZES, vec![case])?, 0..1)?;
            if report.failure.is_some() {
                return Ok(Finished { report, last_failure: Some(LastFailure::Remains) });
            }
            last_failure = Some(LastFailure::Fixed);
            bar.set_position(0);
        }
        let report = run(self.plan, positions)?;
        if let Some(memory) = memory {
            memory.replace(report.failure.as_ref().map(|failure| &failure.record.case));
        }
        Ok(Finished { report, last_failure })
    }

    /// Writes what `--repro` and `--save` ask for.
    pub fn keep(&self, finished: &Finished<C>) -> anyhow::Result<()> {
        let failing = finished.report.failure.as_ref().map(|failure| &failure.record);
        if let (Some(folder), Some(record)) = (&self.args.save, failing) {
            let file =
                save(folder, &record.case, &message!("purpose-solution", solution = self.name()))?;
            note(message!("case-saved", path = file.as_path()));
        }
        let given = self.args.case.as_ref().map(|_| self.plan.record(0));
        if let (Some(path), Target::File(solution)) = (&self.args.repro, self.target) {
            let Some(record) = failing.or(given.as_ref()) else {
                note(message!("repro-not-needed", path = path.as_path()));
                return Ok(());
            };
            repro::write(path, solution, self.args.run.class(), &call(record)?)?;
            note(message!("repro-written", path = path.as_path()));
        }
        Ok(())
    }

    /// The file that holds the failing case, if it is too large to show. Without one, a report shows it anyway.
    pub fn case_file(&self, failure: &Failure<C>) -> Option<PathBuf> {
        let mut text = Vec::new();
        plain::write_args(&mut text, failure.record.case.grids(), failure.record.expected);
        let name = format!("{}-{}.txt", C::PROBLEM, &sha256(&text)[..8]);
        failure.is_too_large_to_draw().then(|| cache::keep(&name, &text).ok())?
    }

    /// The command that runs the failing case again. `file` holds that case, if it is too large to print.
    pub fn replay(
        &self,
        finished: &Finished<C>,
        failure: &Failure<C>,
        file: Option<&Path>,
    ) -> String {
        let literals = failure.record.case.arguments().join(" ");
        let is_in_plan =
            self.args.case.is_none() && finished.last_failure != Some(LastFailure::Remains);
        self.command(&match file {
            Some(file) => format!("--case {}", shell_word(file)),
            None if literals.len() <= LONGEST_INLINE_CASE || !is_in_plan => {
                format!("--case '{literals}'")
            }
            None => format!("{} --start {} --count 1", self.plan_words(), failure.position),
        })
    }

    /// The command that runs the whole search again.
    pub fn repeat(&self) -> String {
        let Args { case, start, count, .. } = self.args;
        if let Some(case) = case {
            return self.command(&format!("--case {}", shell_word(case)));
        }
        let start = (*start > 0).then(|| format!(" --start {start}"));
        let count = count.map(|count| format!(" --count {count}"));
        self.command(&[self.plan_words()].into_iter().chain(start).chain(count).collect::<String>())
    }

    fn plan_words(&self) -> String {
        let sizes = self.args.n.iter().map(|sizes| format!(" --n {sizes}"));
        let corpus =
            self.args.corpus.iter().map(|corpus| format!(" --corpus={}", shell_word(corpus)));
        format!("--seed {}{}", self.seed, sizes.chain(corpus).collect::<String>())
    }

    fn command(&self, which_cases: &str) -> String {
        let solution = match self.target {
            Target::File(path) if path.as_os_str().as_encoded_bytes().starts_with(b"-") => {
                shell_word(Path::new(".").join(path))
            }
            Target::File(path) => shell_word(path),
            Target::Command(line) => format!("--cmd={}", shell_word(line)),
        };
        format!(
            "{} stress {} {solution}{} {which_cases}",
            own_name(),
            C::PROBLEM,
            self.args.run.words()
        )
    }
}

fn call<C: Case>(record: &Record<C>) -> serde_json::Result<Call> {
    let Signature { parameters, result } = Signature::of::<C>();
    let values = record.case.arguments().into_iter().map(|it| it.parse());
    let arguments = parameters.into_iter().zip(values.collect::<Result<Vec<_>, _>>()?).collect();
    Ok(Call { arguments, result, expected: record.expected.into() })
}

/// Whoever calls the program by its long name may have another `gen`, or none.
fn own_name() -> &'static str {
    let program = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    if program.file_stem().is_some_and(|name| name == "boardgen") { "boardgen" } else { "gen" }
}
