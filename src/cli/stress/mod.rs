//! `gen stress`.

mod report;

use super::input::{read_argument, read_cases};
use super::solution::{RunFlags, after_running};
use super::values::{fresh_seed, number_in, positions, sizes};
use super::{Job, Outcome, progress};
use crate::corpus::subject::Subject;
use crate::format::plain;
use crate::format::text::{shell_word, shown};
use crate::runner::Solution;
use crate::stress::hunt::Catch;
use crate::stress::plan::Plan;
use crate::stress::settle::settle;
use crate::{Case, Record, interrupt};
use anyhow::ensure;
use report::{Finding, Report};
use std::path::PathBuf;

/// A longer case is replayed by its place in the plan instead of by its literal.
const LONGEST_INLINE_CASE: usize = 400;

const EXAMPLES: &str = "\
Examples:
  gen stress puzzle \"퍼즐 조각 채우기.java\"
  gen stress block solution.py --n 4..10 --count 100000
  gen stress block --cmd './solver --fast'

Solutions run with your own rights: this is no sandbox.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// A C++, Java, Python or JavaScript file with the judge's solution function
    #[arg(required_unless_present = "cmd", conflicts_with = "cmd")]
    solution: Option<PathBuf>,
    /// Instead of a file: a program that reads the text format and prints the answer
    #[arg(long, value_name = "'PROGRAM ARGS'")]
    cmd: Option<String>,
    /// The seed of the fresh cases [default: a fresh one, which is shown]
    #[arg(long, value_name = "S", value_parser = number_in(0..=u64::MAX))]
    seed: Option<u64>,
    /// Run exactly this many cases, unless one fails [default: the plan's own number]
    #[arg(long, value_name = "K", value_parser = number_in(1..=u64::MAX))]
    count: Option<u64>,
    /// Skip this many cases of the plan, to share a run among machines
    #[arg(long, value_name = "I", default_value_t = 0, value_parser = number_in(0..=u64::MAX))]
    start: u64,
    /// Only cases of these sizes; a failure may still shrink below them
    #[arg(long, value_name = "N|LO..HI")]
    n: Option<String>,
    /// A file or folder of your own cases, to run first
    #[arg(long, value_name = "DIR")]
    corpus: Option<PathBuf>,
    /// Run just this case, in any form that `gen solve` reads, and do not shrink it
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["count", "start", "n", "corpus"])]
    case: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    run: RunFlags,
}

impl Job for Args {
    fn run<C: Subject>(self) -> anyhow::Result<Outcome> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let plan = Plan::<C>::new(seed, sizes::<C>(self.n.as_deref())?, self.own_cases()?)?;
        let length = if self.case.is_some() { 1 } else { plan.default_length() };
        ensure!(
            self.count.is_some() || self.start < length,
            "without --count, --start must be in 0..{}",
            length - 1
        );
        let positions = positions(self.start, self.count.unwrap_or_else(|| length - self.start))?;

        interrupt::defer()?;
        let bar = progress::bar(positions.end - positions.start);
        bar.set_message("building");
        let (name, solution) = self.solution()?;
        let hunt = self.run.hunt(&solution);
        let progress = |position| {
            bar.set_message(plan.stage(position));
            bar.inc(1);
        };
        let caught =
            hunt.first_failure(positions.clone(), |position| plan.record(position), progress);
        let (end, finding) =
            match bar.suspend(|| after_running::<C, _>(&name, &solution, caught))? {
                Catch::Nothing(slowest) => (positions.end, Finding::Pass(slowest)),
                Catch::Failure(first) => {
                    bar.set_message("a case fails; confirming and shrinking it");
                    let (position, original) = (first.position, first.record.clone());
                    let failure = settle(&solution, hunt.limits, first, self.case.is_none())?;
                    let replay = self.replay(&failure.record, seed, position);
                    (position + 1, Finding::Failure { failure, original, replay })
                }
            };
        drop(bar);
        let is_finding = matches!(finding, Finding::Failure { .. });
        let report = Report {
            name,
            seed,
            stages: plan.stages(positions.start..end),
            finding,
            flags: &self.run,
        };
        super::unless_pipe_closed(if self.json { report.print_json() } else { report.print() })?;
        Ok(Outcome::finding_if(is_finding))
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
            ensure!(
                tally.invalid == 0,
                "--corpus has cases that the judge would never give; mend or remove them"
            );
        }
        Ok(cases)
    }

    fn solution(&self) -> anyhow::Result<(String, Solution)> {
        let (options, line) = (self.run.build_options(), self.cmd.as_deref().unwrap_or_default());
        Ok(match &self.solution {
            Some(path) => (shown(path), Solution::from_file(path, &options)?),
            None => (shown(line.as_ref()), Solution::from_command(line, options.memory)?),
        })
    }

    fn replay<C: Case>(&self, record: &Record<C>, seed: u64, position: u64) -> String {
        let subject = match &self.solution {
            Some(path) if path.as_os_str().as_encoded_bytes().starts_with(b"-") => {
                format!("./{}", shell_word(path))
            }
            Some(path) => shell_word(path),
            None => format!("--cmd={}", shell_word(self.cmd.as_deref().unwrap_or_default())),
        };
        let literals = plain::literals(record.case.grids()).join(" ");
        let which = if literals.len() <= LONGEST_INLINE_CASE || self.case.is_some() {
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
        format!("gen stress {} {subject}{} {which}", C::PROBLEM, self.run.words())
    }
}
