//! Running a source's cases until one fails.
//!
//! Trials are judged in the source's order, however many the executor runs at once, so the result
//! does not depend on the number of cores.
//!
//! Most cases take milliseconds, so they run under a short limit, and a hang is noticed at once. A case
//! that does not pass is only a suspect. If [confirming](super::confirm) clears it, the search goes on.

use super::confirm::{Failure, Finding, Investigation};
use super::experiments::Experiments;
use super::source::{Answered, CaseSource, Input};
use super::{Executor, Plan, RunOptions, Stage, Trial, Verdict, Warning, budgets};
use crate::model::Case;
use std::marker::PhantomData;
use std::ops::{ControlFlow, Range};
use std::time::Duration;

/// Which part of a plan to run, and how.
#[must_use]
pub struct Search<'a, C: Input, S = Plan<C>> {
    source: &'a S,
    /// `None` stands for the default part, whose length takes time to learn.
    positions: Option<Range<u64>>,
    time_limit: Duration,
    may_shrink: bool,
    is_detailed: bool,
    case: PhantomData<fn() -> C>,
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
pub struct Report<C: Input> {
    /// How many cases of each stage were run, up to and including the first failure. After a timeout, that
    /// may be a later and costlier case than the next in turn.
    pub stages: Vec<(Stage, u64)>,
    /// `None` if the solution passed every case.
    pub failure: Option<Failure<C>>,
    /// The passed case that took longest.
    pub slowest: Option<Trial<C>>,
    /// Why the judge may reject what passed here.
    pub warnings: Vec<Warning>,
    /// How many cases had no answer to compare with, and the largest size of those that had one.
    pub(crate) coverage: Coverage,
}

#[derive(Debug, Default)]
pub struct Coverage {
    pub unanswered: u64,
    pub largest_compared: usize,
}

/// How far a search has come.
struct State<C: Input> {
    /// The positions that have not passed yet.
    left: Range<u64>,
    /// The first trials that have passed.
    passed: Vec<Trial<C>>,
    report: Report<C>,
}

impl<'a, C: Case> Search<'a, C> {
    /// The default part of the plan, under the judge's time limit.
    pub fn new(plan: &'a Plan<C>) -> Self {
        Self::over(plan)
    }
}

impl<'a, C: Input, S: CaseSource<C>> Search<'a, C, S> {
    pub(crate) fn over(source: &'a S) -> Self {
        Self {
            source,
            positions: None,
            time_limit: budgets::TIME_LIMIT,
            may_shrink: true,
            is_detailed: false,
            case: PhantomData,
        }
    }

    /// Exactly these positions of the plan, unless one fails.
    pub fn positions(self, positions: Range<u64>) -> Self {
        Self { positions: Some(positions), ..self }
    }

    /// The CPU time for each case. The executor enforces it.
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Whether a failing case is shrunk, as it is by default, or reported as it is.
    pub fn shrinks(self, may_shrink: bool) -> Self {
        Self { may_shrink, ..self }
    }

    /// Whether what the solution prints is wanted after a pass too.
    pub(crate) fn detailed(self, is_detailed: bool) -> Self {
        Self { is_detailed, ..self }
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
        let left = self.positions.clone().unwrap_or_else(|| 0..self.source.default_length());
        let report = Report {
            stages: Vec::new(),
            failure: None,
            slowest: None,
            warnings: Vec::new(),
            coverage: Coverage::default(),
        };
        let mut state = State { left, passed: Vec::new(), report };
        let mut has_had_timeout = false;

        while let Some(suspect) = self.next_suspect(executor, &mut state, &mut progress)? {
            let position = state.left.start;
            let stage = self.source.stage(position);
            let mut investigation = Investigation {
                experiments: Experiments::new(self.source, executor, options, &state.passed),
                may_shrink: self.may_shrink,
                progress: &mut progress,
            };
            let finding = if suspect.verdict() == Verdict::Timeout {
                // Only the first timeout leads to the costliest case, which is too slow to run for each.
                let costliest =
                    if has_had_timeout { None } else { self.source.costliest(state.left.clone()) };
                has_had_timeout = true;
                investigation.after_timeout(position, suspect.record, costliest)?
            } else {
                investigation.after_other_failure(position, suspect)?
            };
            match finding {
                Finding::Failed(mut found) => {
                    found.explanation.example = self.source.example_number(&found.original.case);
                    state.report.count(self.source.stage(found.position), &found.original);
                    state.report.failure = Some(*found);
                    break;
                }
                Finding::Cleared(trial) => {
                    progress(Progress::Passed(stage));
                    state.pass(stage, *trial);
                }
            }
        }

        let mut warnings = executor.warnings(&state.quick_sample(), options)?;
        if state.report.failure.is_none() {
            // This one only casts doubt on a failure.
            warnings.retain(|warning| *warning != Warning::NarrowLong);
            if let Some(Trial { record, run, .. }) = &state.report.slowest
                && run.time > self.time_limit / 2
            {
                warnings.push(Warning::Slow(record.case.size(), run.time));
            }
        }
        Ok(Report { warnings, ..state.report })
    }

    /// Runs the cases that are left under the short limit, and returns the first that does not pass.
    fn next_suspect<E: Executor<C>>(
        &self,
        executor: &mut E,
        state: &mut State<C>,
        progress: &mut impl FnMut(Progress),
    ) -> Result<Option<Trial<C>>, E::Error> {
        let longest = state.report.slowest.as_ref().map_or(Duration::ZERO, |it| it.run.time);
        let short_limit = budgets::SHORT_LIMIT.max(longest * budgets::SHORT_LIMIT_MARGIN);
        let options = RunOptions {
            is_detailed: self.is_detailed,
            ..RunOptions::within(short_limit.min(self.time_limit))
        };
        let records = state.left.clone().map_while(|position| self.source.record(position));
        let mut suspect = None;
        let judge = |record, run| self.source.judge(record, run);
        executor.run_each(records, options, judge, |trial| {
            if trial.verdict() != Verdict::Pass {
                suspect = Some(trial);
                return ControlFlow::Break(());
            }
            let stage = self.source.stage(state.left.start);
            progress(Progress::Passed(stage));
            state.pass(stage, trial);
            ControlFlow::Continue(())
        })?;
        Ok(suspect)
    }
}

impl<C: Input> State<C> {
    fn pass(&mut self, stage: Stage, trial: Trial<C>) {
        self.left.start += 1;
        self.report.count(stage, &trial.record);
        if self.report.slowest.as_ref().is_none_or(|slowest| slowest.run.time <= trial.run.time) {
            self.report.slowest = Some(trial.clone());
        }
        if self.passed.len() < budgets::PASSES_KEPT {
            self.passed.push(trial);
        }
    }

    /// Some quick cases from all over those that have passed, and the first one.
    fn quick_sample(&self) -> Vec<Answered<C>> {
        let step = self.passed.len().div_ceil(budgets::PASSES_RUN_AGAIN).max(1);
        let quick = self.passed.iter().step_by(step).filter(|it| it.run.time < budgets::QUICK_PASS);
        quick.chain(self.passed.first()).map(|trial| trial.record.clone()).collect()
    }
}

impl<C: Input> Report<C> {
    fn count(&mut self, stage: Stage, record: &Answered<C>) {
        match self.stages.last_mut() {
            Some((last, count)) if *last == stage => *count += 1,
            _ => self.stages.push((stage, 1)),
        }
        let Coverage { unanswered, largest_compared } = &mut self.coverage;
        if record.expected_value().is_null() {
            *unanswered += 1;
        } else {
            *largest_compared = record.case.size().max(*largest_compared);
        }
    }

    /// How many cases of the plan were run.
    pub fn cases(&self) -> u64 {
        self.stages.iter().map(|(_, count)| count).sum()
    }

    /// The failure's verdict, or else a pass.
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Pass, |failure| failure.verdict)
    }
}
