//! The flags for building and running a solution, which `stress` and `corpus grade` share.

use super::values::Jobs;
use super::{note, progress};
use crate::messages::{Language, Message, SHARED, message};
use crate::native::solution::{Runner, Solution};
use crate::native::{BuildOptions, shell_word};
use crate::problem::Signature;
use crate::problem::settings::number_in;
use crate::search::Limits;
use std::ops::RangeInclusive;
use std::path::PathBuf;

const LEGAL_SECONDS: RangeInclusive<f64> = 0.01..=3600.0;

#[derive(clap::Args)]
#[command(next_help_heading = SHARED.line(Language::current(), "help-run"))]
pub struct RunFlags {
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true, help = message!("help-run-time-limit"))]
    pub time_limit: Option<f64>,
    #[arg(long, value_name = "MB", default_value_t = Limits::JUDGE.megabytes, value_parser = number_in(32..=1 << 20), help = message!("help-run-memory-limit"))]
    memory_limit: u64,
    #[arg(long, value_name = "PROGRAM", help = message!("help-run-toolchain"))]
    toolchain: Option<PathBuf>,
    #[arg(long, help = message!("help-run-no-bounds-checks"))]
    no_bounds_checks: bool,
    #[arg(long, value_name = "NAME", help = message!("help-run-class"))]
    class: Option<String>,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn seconds(text: &str) -> Result<f64, Message> {
    let low = LEGAL_SECONDS.start().to_string();
    let high = LEGAL_SECONDS.end().to_string();
    let legal = text.parse().ok().filter(|seconds| LEGAL_SECONDS.contains(seconds));
    legal.ok_or(message!("flag-seconds", low, high))
}

impl RunFlags {
    pub fn build_options(&self, signature: Signature) -> BuildOptions {
        BuildOptions {
            tool: self.toolchain.clone(),
            has_bounds_checks: !self.no_bounds_checks,
            class: self.class.clone(),
            ..BuildOptions::plain(signature, self.memory_limit << 20)
        }
    }

    pub fn runner<'a>(&self, solution: &'a Solution) -> anyhow::Result<Runner<'a>> {
        Ok(Runner::new(solution, self.jobs.count()?))
    }

    pub fn class(&self) -> Option<&str> {
        self.class.as_deref()
    }

    pub fn limits(&self) -> Limits {
        Limits {
            seconds: self.time_limit.unwrap_or(Limits::JUDGE.seconds),
            megabytes: self.memory_limit,
        }
    }

    /// Those that were given and bear on a result, each after a space, for a command to print.
    pub fn words(&self) -> String {
        let given = [
            self.time_limit
                .filter(|&it| it != Limits::JUDGE.seconds)
                .map(|it| format!(" --time-limit {it}")),
            (self.memory_limit != Limits::JUDGE.megabytes)
                .then(|| format!(" --memory-limit {}", self.memory_limit)),
            self.toolchain.as_ref().map(|tool| format!(" --toolchain={}", shell_word(tool))),
            self.no_bounds_checks.then(|| " --no-bounds-checks".into()),
            self.class.as_ref().map(|class| format!(" --class={}", shell_word(class))),
        ];
        given.into_iter().flatten().collect()
    }
}

/// Has `work` run a solution on so many cases, with a progress bar that it ticks.
pub fn running<'a, T>(
    name: &str,
    runner: &mut Runner<'a>,
    cases: usize,
    work: impl FnOnce(&mut Runner<'a>, &mut dyn FnMut()) -> T,
) -> T {
    let bar = progress::bar(cases as u64).with_message(name.to_owned());
    let result = work(runner, &mut || bar.inc(1));
    drop(bar);
    pass_on_notes(name, runner);
    result
}

/// Tells what the driver had to say.
pub fn pass_on_notes(name: &str, runner: &Runner<'_>) {
    for remark in runner.notes() {
        note(message!("note", name, remark));
    }
}
