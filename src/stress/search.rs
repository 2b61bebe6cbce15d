//! Running a plan until a case fails.
//!
//! Trials are judged in the plan's order, however many the executor runs at once, so the result
//! does not depend on the number of cores.
//!
//! Most cases take milliseconds, so they run under a short limit, and a hang is noticed at once. A case
//! that passes that limit is only a suspect. If it is cleared, the search goes on under a longer one.

use super::confirm::{Failure, Inquiry};
use super::{Executor, Plan, RunOptions, Stage, Trial, Verdict, Warning};
use crate::model::{Case, Record};
use std::ops::{ControlFlow, Range};
use std::time::Duration;

/// The judge's limit for one case.
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);
/// The short limit at first.
const FIRST_LIMIT: Duration = Duration::from_millis(400);

/// How many passed trials are kept as evidence for an explanation.
const MOST_KEPT: usize = 3000;
/// How many of them the executor may run again to look for warnings.
const RUN_AGAIN: usize = 40;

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
    /// A case has failed, and is being run again under the full limits.
    Confirming,
    /// A failing case is being made smaller.
    Shrinking,
    /// Experiments are looking for the cause.
    Explaining,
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
    /// Why the judge may reject what passed here.
    pub warnings: Vec<Warning>,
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
        let mut passed = Passed { end: self.positions.start, trials: Vec::new(), slowest: None };
        let mut has_tried_costliest = false;
        let failure = loop {
            let Some(first) = self.until_failure(executor, &mut passed, &mut progress)? else {
                break None;
            };
            let (plan, may_shrink, position) = (self.plan, self.may_shrink, passed.end);
            let (trials, progress) = (&passed.trials, &mut progress);
            let mut inquiry =
                Inquiry { executor, options, plan, passed: trials, may_shrink, progress };
            let finding = if first.verdict() == Verdict::Timeout {
                let is_new = !std::mem::replace(&mut has_tried_costliest, true);
                let costliest = plan.costliest(position..self.positions.end).filter(|_| is_new);
                inquiry.of_timeout((position, first.record), costliest)?
            } else {
                inquiry.of_failure(position, first)?
            };
            match finding {
                Ok(failure) => break Some(*failure),
                Err(cleared) => {
                    progress(Progress::Passed(plan.stage(position)));
                    passed.add(Trial { record: plan.record(position), ..cleared });
                }
            }
        };

        let step = (passed.trials.len() / RUN_AGAIN).max(1);
        let quick = passed.trials.iter().step_by(step).filter(|it| it.run.time < FIRST_LIMIT / 10);
        let again = quick.chain(passed.trials.first()).map(|trial| trial.record.clone());
        let mut warnings = executor.warnings(&again.collect::<Vec<Record<C>>>(), options)?;
        warnings.retain(|it| *it != Warning::NarrowLong || failure.is_some());
        let slow = passed
            .slowest
            .iter()
            .filter(|it| failure.is_none() && it.run.time > self.time_limit / 2);
        warnings.extend(slow.map(|it| Warning::Slow(it.record.case.size(), it.run.time)));
        let stages =
            self.plan.stages(self.positions.start..passed.end + u64::from(failure.is_some()));
        Ok(Report { stages, failure, slowest: passed.slowest, warnings })
    }

    /// Runs the cases after those that have passed, and returns the first that does not.
    fn until_failure<E: Executor<C>>(
        &self,
        executor: &mut E,
        passed: &mut Passed<C>,
        progress: &mut impl FnMut(Progress),
    ) -> Result<Option<Trial<C>>, E::Error> {
        let longest = passed.slowest.as_ref().map_or(Duration::ZERO, |trial| trial.run.time);
        let options = RunOptions::within(FIRST_LIMIT.max(4 * longest).min(self.time_limit));
        let records = (passed.end..self.positions.end).map(|position| self.plan.record(position));
        let mut failed = None;
        executor.run_each(records, options, |trial| {
            if trial.verdict() != Verdict::Pass {
                failed = Some(trial);
                return ControlFlow::Break(());
            }
            progress(Progress::Passed(self.plan.stage(passed.end)));
            passed.add(trial);
            ControlFlow::Continue(())
        })?;
        Ok(failed)
    }
}

/// The cases that have passed so far.
struct Passed<C: Case> {
    /// The position after the last.
    end: u64,
    trials: Vec<Trial<C>>,
    slowest: Option<Trial<C>>,
}

impl<C: Case> Passed<C> {
    fn add(&mut self, trial: Trial<C>) {
        self.end += 1;
        if self.slowest.as_ref().is_none_or(|slowest| slowest.run.time <= trial.run.time) {
            self.slowest = Some(trial.clone());
        }
        if self.trials.len() < MOST_KEPT {
            self.trials.push(trial);
        }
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
