//! Running a plan until a case fails.
//!
//! Trials are judged in the plan's order, however many the executor runs at once, so the result
//! does not depend on the number of cores.

use super::confirm::{Failure, confirm};
use super::{Executor, Plan, RunOptions, Stage, Trial, Verdict};
use crate::model::Case;
use std::ops::{ControlFlow, Range};
use std::time::Duration;

/// The judge's limit for one case.
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);

/// Which part of a plan to run, and how.
#[must_use]
pub struct Search<'a, C: Case> {
    plan: &'a Plan<C>,
    positions: Range<u64>,
    time_limit: Duration,
    may_shrink: bool,
}

/// What a search is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// One more case of this stage has passed.
    Passed(Stage),
    /// A case has failed, and is being confirmed and shrunk.
    Shrinking,
}

/// What a search found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Report<C: Case> {
    /// How many cases of each stage were run, up to and including the first failure.
    pub stages: Vec<(Stage, u64)>,
    /// `None` if the solution passed every case.
    pub failure: Option<Failure<C>>,
    /// The passed case that took longest.
    pub slowest: Option<Trial<C>>,
}

impl<'a, C: Case> Search<'a, C> {
    /// The default part of the plan, under the judge's time limit.
    pub fn new(plan: &'a Plan<C>) -> Self {
        let positions = 0..plan.default_length();
        Self { plan, positions, time_limit: DEFAULT_TIME_LIMIT, may_shrink: true }
    }

    /// Exactly these positions of the plan, unless one fails.
    pub fn positions(self, positions: Range<u64>) -> Self {
        Self { positions: positions.start..positions.end.max(positions.start), ..self }
    }

    /// The CPU time for each case. It is the executor that holds a solution to it.
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Whether a failing case is shrunk, as it is by default, or reported as it is.
    pub fn shrinks(self, may_shrink: bool) -> Self {
        Self { may_shrink, ..self }
    }

    /// Runs the search.
    ///
    /// # Errors
    /// If the executor cannot run the solution.
    pub fn run<E: Executor<C>>(&self, executor: &mut E) -> Result<Report<C>, E::Error> {
        self.run_with_progress(executor, |_| {})
    }

    /// Runs the search, and tells `progress` how it goes.
    ///
    /// # Errors
    /// If the executor cannot run the solution.
    pub fn run_with_progress<E: Executor<C>>(
        &self,
        executor: &mut E,
        mut progress: impl FnMut(Progress),
    ) -> Result<Report<C>, E::Error> {
        let options = RunOptions::within(self.time_limit);
        let records = self.positions.clone().map(|position| self.plan.record(position));
        let (mut end, mut failed, mut slowest) = (self.positions.start, None, None::<Trial<C>>);
        executor.run_each(records, options, |trial| {
            let stage = self.plan.stage(end);
            end += 1;
            if trial.verdict() != Verdict::Pass {
                failed = Some(trial);
                return ControlFlow::Break(());
            }
            progress(Progress::Passed(stage));
            if slowest.as_ref().is_none_or(|slowest| slowest.run.time <= trial.run.time) {
                slowest = Some(trial);
            }
            ControlFlow::Continue(())
        })?;

        let mut failure = None;
        if let Some(trial) = failed {
            progress(Progress::Shrinking);
            failure = Some(confirm(executor, options, trial, self.may_shrink)?);
        }
        Ok(Report { stages: self.plan.stages(self.positions.start..end), failure, slowest })
    }
}

impl<C: Case> Report<C> {
    /// How many cases of the plan were run.
    pub fn cases(&self) -> u64 {
        self.stages.iter().map(|(_, count)| count).sum()
    }

    /// The failure's verdict, or else a pass.
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Pass, |failure| failure.verdict)
    }
}
