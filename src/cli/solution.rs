//! The flags for building and running a solution, which `stress` and `corpus grade` share.

use super::values::{Jobs, number_in};
use super::{ProblemName, note};
use crate::Case;
use crate::format::text::shell_word;
use crate::runner::{BuildOptions, Limits, OtherArity, Solution};
use crate::stress::hunt::Hunt;
use anyhow::anyhow;
use std::path::PathBuf;
use std::time::Duration;

const DEFAULT_SECONDS: f64 = 10.0;
const DEFAULT_MEGABYTES: u64 = 1024;

#[derive(clap::Args)]
#[command(next_help_heading = "Running a solution")]
pub struct RunFlags {
    /// CPU time for each case
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_SECONDS, value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: f64,
    /// Memory for each case
    #[arg(long, value_name = "MB", default_value_t = DEFAULT_MEGABYTES, value_parser = number_in(32..=1 << 20))]
    pub memory_limit: u64,
    /// The compiler or interpreter [default: $CXX, $JAVA, $PYTHON or $NODE, or else the usual one]
    #[arg(long, value_name = "PROGRAM")]
    toolchain: Option<PathBuf>,
    /// Build C++ as the judge does, without checks on indices
    #[arg(long)]
    no_bounds_checks: bool,
    /// Which Java class to call, where several have a solution
    #[arg(long, value_name = "NAME")]
    class: Option<String>,
    #[command(flatten)]
    jobs: Jobs,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| (0.01..=3600.0).contains(seconds))
        .ok_or("must be a number in 0.01..3600")
}

impl RunFlags {
    pub fn build_options(&self) -> BuildOptions {
        BuildOptions {
            tool: self.toolchain.clone(),
            has_bounds_checks: !self.no_bounds_checks,
            class: self.class.clone(),
            memory: self.memory_limit << 20,
        }
    }

    pub fn hunt<'a>(&self, solution: &'a Solution) -> Hunt<'a> {
        Hunt {
            solution,
            limits: Limits::new(Duration::from_secs_f64(self.time_limit)),
            jobs: self.jobs.count(),
        }
    }

    /// Those that were given and bear on a result, each after a space, for a command to print.
    pub fn words(&self) -> String {
        let given = [
            (self.time_limit != DEFAULT_SECONDS)
                .then(|| format!(" --time-limit {}", self.time_limit)),
            (self.memory_limit != DEFAULT_MEGABYTES)
                .then(|| format!(" --memory-limit {}", self.memory_limit)),
            self.toolchain.as_ref().map(|tool| format!(" --toolchain={}", shell_word(tool))),
            self.no_bounds_checks.then(|| " --no-bounds-checks".into()),
            self.class.as_ref().map(|class| format!(" --class={}", shell_word(class))),
        ];
        given.into_iter().flatten().collect()
    }
}

/// Passes on what the driver had to say, and turns a wrong number of parameters into advice.
pub fn after_running<C: Case, T>(
    name: &str,
    solution: &Solution,
    result: anyhow::Result<T>,
) -> anyhow::Result<T> {
    if let Some(remark) = solution.note() {
        note(format_args!("note: {name}: {remark}"));
    }
    result.map_err(|error| match error.downcast_ref().and_then(|&OtherArity(grids)| ProblemName::with_grids(grids)) {
        Some(other) => {
            let (problem, parameters) = (C::PROBLEM, C::GRID_NAMES.join(", "));
            anyhow!("{name} looks like a solution to {other}, not to {problem}, which calls solution({parameters}); try `gen stress {other}`")
        }
        None => error,
    })
}
