//! The seam between the search and whatever runs the solution.
//!
//! An executor needs only one method. Threads and a clock are its own affair: one that has them
//! overrides more methods, and the search gets faster and keeps to its time budgets.

use super::source::{Answered, Input};
use super::{Run, Trial, Warning};
use std::convert::Infallible;
use std::ops::ControlFlow;
use std::time::Duration;

/// Runs a solution on one case, and says what happened.
///
/// A closure that takes a case is an executor, if it returns a `u32`, an
/// [`Outcome`](super::Outcome) or a [`Run`].
pub trait Executor<C: Input> {
    /// Why the solution could not be run at all. A solution that fails is no error.
    type Error;

    /// Runs one case.
    ///
    /// # Errors
    /// If the solution cannot be called. That ends the search.
    fn run(&mut self, case: &C, options: RunOptions) -> Result<Run, Self::Error>;

    /// Runs the records, and hands each trial to `take` in their order, until it breaks. `judge` makes a trial of
    /// a run. An executor may run several at once, and so take more records than it hands back.
    ///
    /// # Errors
    /// As for [`Self::run`].
    fn run_each(
        &mut self,
        records: impl Iterator<Item = Answered<C>>,
        options: RunOptions,
        judge: impl Fn(Answered<C>, Run) -> Trial<C>,
        mut take: impl FnMut(Trial<C>) -> ControlFlow<()>,
    ) -> Result<(), Self::Error> {
        for record in records {
            let run = self.run(&record.case, options)?;
            if take(judge(record, run)).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Whether a failure of the last [`Self::run_each`], which an isolated run has not repeated, came
    /// of the executor's reuse of a process. If not, the solution is flaky.
    ///
    /// # Errors
    /// As for [`Self::run`].
    fn blames_reuse(&mut self, _failed: &Trial<C>, _: RunOptions) -> Result<bool, Self::Error> {
        Ok(false)
    }

    /// Whether it has left out part of the solution's file, as it does unless asked to run that
    /// [as written](RunOptions::is_as_written).
    fn skips_code(&self) -> bool {
        false
    }

    /// Runs the file as written from now on, since its answers depend on what was skipped.
    fn stop_skipping(&mut self) {}

    /// What the executor has noticed that the judge may not allow.
    fn warnings(&self) -> Vec<Warning> {
        Vec::new()
    }

    /// What it can do beyond running a case. By default, it can sample if it has a [source](Self::source).
    fn capabilities(&self) -> Capabilities {
        Capabilities {
            larger_stack: false,
            isolation: true,
            samples: self.source().is_some(),
            patience: 1,
        }
    }

    /// The solution's text, in which the loop around a line can be found.
    fn source(&self) -> Option<&str> {
        None
    }

    /// The time since some fixed moment. Without a clock, a budget is spent only by the times that the
    /// runs report.
    fn clock(&self) -> Duration {
        Duration::ZERO
    }
}

impl<C: Input, R: Into<Run>, F: FnMut(&C) -> R> Executor<C> for F {
    type Error = Infallible;

    fn run(&mut self, case: &C, _: RunOptions) -> Result<Run, Infallible> {
        Ok(self(case).into())
    }
}

/// What an executor can do. It is asked for nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capabilities {
    /// Whether it can give a solution more stack than usual.
    pub larger_stack: bool,
    /// Whether a run that [is isolated](RunOptions::is_isolated) differs from any other.
    pub isolation: bool,
    /// Whether it can take [`Run::samples`].
    pub samples: bool,
    /// How many times the usual time it allows for the experiments of shrinking and explaining.
    pub patience: u32,
}

/// How to run one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RunOptions {
    /// The CPU time after which the run is a timeout.
    pub time_limit: Duration,
    /// Whether the limit may be held on the wall clock, with no allowance for a busy machine. Such
    /// a run never gives the verdict, which comes from one that is not hasty.
    pub is_hasty: bool,
    /// Whether nothing of earlier runs may be reused, such as their process.
    pub is_isolated: bool,
    /// Whether the solution's output and the line of a failure are wanted, even if they cost time.
    pub is_detailed: bool,
    /// Whether [`Run::samples`] are wanted. The executor may end the run once it has enough.
    pub is_sampled: bool,
    /// Whether the file's own calls of the solution are run too, as they are on the judge.
    pub is_as_written: bool,
}

impl RunOptions {
    pub(crate) fn within(time_limit: Duration) -> Self {
        Self {
            time_limit,
            is_hasty: false,
            is_isolated: false,
            is_detailed: false,
            is_sampled: false,
            is_as_written: false,
        }
    }

    /// For an experiment, whose result is never shown by itself.
    pub(crate) fn hasty(self, limit: Duration) -> Self {
        Self { time_limit: self.time_limit.min(limit), is_hasty: true, ..self }
    }

    /// For a short run that only takes samples of the stack.
    pub(crate) fn sampled() -> Self {
        Self { is_sampled: true, is_hasty: true, ..Self::within(super::budgets::SAMPLING) }
    }

    /// For a run that may be shown to the user.
    pub(crate) fn for_report(self) -> Self {
        Self { is_isolated: true, is_detailed: true, ..self }
    }
}
