//! Running a source's cases until one fails.
//!
//! No case is run twice. Trials are judged in the source's order, however many the executor runs at once, so the result
//! does not depend on the number of cores.
//!
//! Most cases take milliseconds, so they run under a short limit, and a hang is noticed at once. A case
//! that does not pass is only a suspect. If [confirming](super::confirm) clears it, the search goes on.

use super::confirm::{Failure, Finding, Investigation};
use super::experiments::Experiments;
use super::source::{Answered, CaseSource, Input};
use super::{
    Executor, Plan, Report, RunOptions, Selection, Stage, Trial, Verdict, Warning, budgets,
};
use crate::games::model::Case;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::marker::PhantomData;
use std::ops::{ControlFlow, Range};
use std::time::Duration;

/// Which part of a plan to run, and how.
#[must_use]
pub struct Search<'a, C: Input, S = Plan<C>> {
    source: &'a S,
    selection: Selection,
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

/// How far a search has come.
struct State<C: Input> {
    /// The first trials that have passed, and the position of each.
    passed: Vec<Trial<C>>,
    positions: Vec<u64>,
    has_had_timeout: bool,
    /// No new case is run once so many have been.
    most_cases: u64,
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
            selection: Selection::Default,
            time_limit: budgets::TIME_LIMIT,
            may_shrink: true,
            is_detailed: false,
            case: PhantomData,
        }
    }

    /// Exactly these positions of the plan, unless one fails.
    pub fn positions(self, positions: Range<u64>) -> Self {
        self.selecting(Selection::Exactly(positions))
    }

    pub(crate) fn selecting(self, selection: Selection) -> Self {
        Self { selection, ..self }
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
        let mut state = State {
            passed: Vec::new(),
            positions: Vec::new(),
            has_had_timeout: false,
            most_cases: u64::MAX,
            report: Report::empty(),
        };

        let failure = self.run_phases(executor, &mut state, &mut progress)?;

        let mut warnings =
            [executor.warnings(), std::mem::take(&mut state.report.warnings)].concat();
        if failure.is_none() {
            // This one only casts doubt on a failure.
            warnings.retain(|warning| *warning != Warning::NarrowLong);
            if let Some(Trial { record, run, .. }) = &state.report.slowest
                && run.time > self.time_limit / 2
            {
                warnings.push(Warning::Slow(record.case.size(), run.time));
            }
        }
        Ok(Report { failure, warnings, ..state.report })
    }

    fn run_phases<E: Executor<C>>(
        &self,
        executor: &mut E,
        state: &mut State<C>,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Option<Failure<C>>, E::Error> {
        let cases_at = |position| {
            let record = self.source.record(position)?;
            let replacement = self.source.replacement(position, &record.case);
            Some([record].into_iter().chain(replacement).collect())
        };
        let positions = self.selection.positions(self.source);
        let mut failure = self.first_failure(executor, state, progress, positions, cases_at)?;
        if failure.is_none()
            && let Some((positions, count)) = self.selection.reserve(self.source)
        {
            state.most_cases = count;
            failure = self.first_failure(executor, state, progress, positions, cases_at)?;
            state.most_cases = u64::MAX;
        }
        if failure.is_some() {
            return Ok(failure);
        }
        for (position, record) in self.source.late_answers() {
            let only = |_| Some(vec![record.clone()]);
            if let failure @ Some(_) =
                self.first_failure(executor, state, progress, position..=position, only)?
            {
                return Ok(failure);
            }
        }
        if executor.skips_code() {
            self.first_failure_as_written(executor, state, progress)
        } else {
            Ok(None)
        }
    }

    /// The cases end at the first position for which `cases_at` has none.
    fn first_failure<E: Executor<C>>(
        &self,
        executor: &mut E,
        state: &mut State<C>,
        progress: &mut dyn FnMut(Progress),
        positions: impl Iterator<Item = u64> + Clone,
        cases_at: impl Fn(u64) -> Option<Vec<Answered<C>>>,
    ) -> Result<Option<Failure<C>>, E::Error> {
        let left_from = |start| positions.clone().skip_while(move |&position| position < start);
        let with_position =
            |position| Some(cases_at(position)?.into_iter().map(move |it| (position, it)));
        let mut start = 0;
        loop {
            let cases = left_from(start).map_while(with_position).flatten();
            let Some((position, suspect)) = self.next_suspect(executor, state, progress, cases)?
            else {
                return Ok(None);
            };
            start = position;
            let is_timeout = suspect.verdict() == Verdict::Timeout;
            // Only the first timeout leads to the costliest case, which is too slow to run for each.
            let is_first_timeout =
                is_timeout && !std::mem::replace(&mut state.has_had_timeout, true);
            let costliest = is_first_timeout.then(|| self.source.costliest(left_from(start)));
            let mut investigation = self.investigation(executor, &state.passed, progress);
            let finding = if is_timeout {
                investigation.after_timeout(position, suspect.record, costliest.flatten())?
            } else {
                investigation.after_other_failure(position, suspect)?
            };
            match finding {
                Finding::Failed(mut found) => {
                    found.explanation.example = self.source.example_number(&found.original.case);
                    state.report.count(self.source.stage(found.position), &found.original);
                    return Ok(Some(*found));
                }
                Finding::Cleared(trial) => self.pass(state, progress, position, *trial),
            }
        }
    }

    /// Runs the cases that are new under the short limit, and returns the first that does not pass.
    fn next_suspect<E: Executor<C>>(
        &self,
        executor: &mut E,
        state: &mut State<C>,
        progress: &mut dyn FnMut(Progress),
        cases: impl Iterator<Item = (u64, Answered<C>)>,
    ) -> Result<Option<(u64, Trial<C>)>, E::Error> {
        let longest = state.report.slowest.as_ref().map_or(Duration::ZERO, |it| it.run.time);
        let short_limit = budgets::SHORT_LIMIT.max(longest * budgets::SHORT_LIMIT_MARGIN);
        let options = RunOptions {
            is_detailed: self.is_detailed,
            ..RunOptions::within(short_limit.min(self.time_limit))
        };
        // The executor takes cases ahead of their turn, and those count only once they have passed.
        let mut taken = state.report.coverage.clone();
        let under_way = RefCell::new(VecDeque::new());
        let room = state.most_cases.saturating_sub(state.report.cases());
        let mut new_cases = 0;
        let mut cases = cases.fuse();
        let mut suspect = None;
        let mut has_paused = true;
        while suspect.is_none() && std::mem::take(&mut has_paused) {
            let records = std::iter::from_fn(|| {
                for _ in 0..budgets::REPEATS_IN_A_ROW {
                    let (position, record) = (new_cases < room).then(|| cases.next())??;
                    if taken.add(&record) {
                        new_cases += 1;
                        under_way.borrow_mut().push_back(position);
                        return Some(record);
                    }
                }
                has_paused = true;
                None
            });
            let judge = |record, run| self.source.judge(record, run);
            executor.run_each(records, options, judge, |trial| {
                let position = under_way.borrow_mut().pop_front().unwrap_or_default();
                if trial.verdict() != Verdict::Pass {
                    suspect = Some((position, trial));
                    return ControlFlow::Break(());
                }
                self.pass(state, progress, position, trial);
                ControlFlow::Continue(())
            })?;
        }
        Ok(suspect)
    }

    /// Runs the cases that have passed again, with nothing of the file skipped. Some from all over come first, in
    /// case the time runs out.
    fn first_failure_as_written<E: Executor<C>>(
        &self,
        executor: &mut E,
        state: &mut State<C>,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Option<Failure<C>>, E::Error> {
        let mut investigation = self.investigation(executor, &[], progress);
        let mut passed = Vec::from_iter(state.passed.iter().zip(&state.positions).enumerate());
        passed.sort_by_key(|&(at, (trial, _))| (trial.run.time > budgets::QUICK_PASS, at % 64));
        investigation.experiments.set_budget(budgets::AS_WRITTEN);
        for (count, (_, (trial, &position))) in passed.into_iter().enumerate() {
            if investigation.experiments.is_out_of_time() {
                state.report.warnings.push(Warning::TrialCallsSlow(count));
                break;
            } else if let failure @ Some(_) = investigation.as_written(position, trial)? {
                return Ok(failure);
            }
        }
        Ok(None)
    }

    fn investigation<'e, E: Executor<C>>(
        &'e self,
        executor: &'e mut E,
        passed: &'e [Trial<C>],
        progress: &'e mut dyn FnMut(Progress),
    ) -> Investigation<'e, C, S, E> {
        let options = RunOptions::within(self.time_limit);
        let experiments = Experiments::new(self.source, executor, options, passed);
        Investigation {
            experiments,
            may_shrink: self.may_shrink,
            suspects_timeout: false,
            progress,
        }
    }

    fn pass(
        &self,
        state: &mut State<C>,
        progress: &mut dyn FnMut(Progress),
        position: u64,
        trial: Trial<C>,
    ) {
        let stage = self.source.stage(position);
        progress(Progress::Passed(stage));
        state.report.count(stage, &trial.record);
        if state.report.slowest.as_ref().is_none_or(|slowest| slowest.run.time <= trial.run.time) {
            state.report.slowest = Some(trial.clone());
        }
        if state.passed.len() < budgets::PASSES_KEPT {
            state.passed.push(trial);
            state.positions.push(position);
        }
    }
}
