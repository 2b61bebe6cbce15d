//! From a first failure to the one that is reported.
//!
//! A right solution must never be called wrong. So the case that is shown has always failed in an
//! isolated run under the full limits, against the oracle's answer. Shrinking may use quicker runs,
//! since they only steer.

use super::explain::{Explanation, explain};
use super::lab::Lab;
use super::{Executor, Plan, Progress, Run, RunOptions, Trial, Verdict};
use crate::model::{Case, Record};
use crate::shrink::Shrinker;
use std::time::Duration;

/// A failure that is this quick is repeated several times, to tell a flaky one more surely.
const QUICK: Duration = Duration::from_millis(200);
const REPEATS: usize = 3;

/// The limit for each trial while a timeout is shrunk, and for any other trial that only steers.
const HASTY_LIMIT: Duration = Duration::from_millis(100);
const STEERING_LIMIT: Duration = Duration::from_secs(2);

/// The time for shrinking where each failing trial is slow, and for any other failure, which nearly
/// always finishes long before.
const SLOW_BUDGET: Duration = Duration::from_millis(1500);
const BUDGET: Duration = Duration::from_secs(8);

/// A confirmed failure.
#[derive(Debug)]
#[non_exhaustive]
pub struct Failure<C: Case> {
    /// How the solution fails.
    pub verdict: Verdict,
    /// The smallest case that was found to fail so.
    pub record: Record<C>,
    /// What the solution did on that case.
    pub run: Run,
    /// The case of the plan that failed first.
    pub original: Record<C>,
    /// That case's position in the plan.
    pub position: u64,
    /// What experiments have shown about the cause.
    pub explanation: Explanation<C>,
}

/// Looks into a case that has failed during a search, perhaps under a shorter limit.
pub struct Inquiry<'a, C: Case, E> {
    pub executor: &'a mut E,
    pub options: RunOptions,
    pub plan: &'a Plan<C>,
    /// Trials that the solution has passed.
    pub passed: &'a [Trial<C>],
    pub may_shrink: bool,
    pub progress: &'a mut dyn FnMut(Progress),
}

/// A failure, or the passing run that has cleared the solution.
pub type Finding<C> = Result<Box<Failure<C>>, Trial<C>>;

impl<C: Case, E: Executor<C>> Inquiry<'_, C, E> {
    /// For a case that ran out of the search's short limit. A run under the full one is costly, so the
    /// likeliest case goes first: a shrunk one, which a hang fails too, and then the costliest of the
    /// plan, which a slow solution does.
    pub fn of_timeout(
        &mut self,
        suspect: (u64, Record<C>),
        costliest: Option<u64>,
    ) -> Result<Finding<C>, E::Error> {
        let (position, original) = suspect;
        if self.may_shrink {
            (self.progress)(Progress::Shrinking);
            let mut lab = lab(self.executor, self.options, Verdict::Timeout, self.passed);
            let small = shrunk(&mut lab, self.plan, &original.case, true)?;
            if small != original.case {
                (self.progress)(Progress::Confirming);
                let shown = isolated(lab.executor, self.options, small)?;
                if shown.verdict() != Verdict::Pass {
                    // Given time, it may fail in another way, as an endless recursion does.
                    lab.change_verdict(shown.verdict());
                    return conclude(lab, shown, original, position, self.progress).map(Ok);
                }
            }
        }
        if let Some(costliest) = costliest.filter(|&it| it != position)
            && let Ok(failure) = self.of_case(costliest, self.plan.record(costliest))?
        {
            return Ok(Ok(failure));
        }
        self.of_case(position, original)
    }

    /// For a case that failed in any other way.
    pub fn of_failure(&mut self, position: u64, first: Trial<C>) -> Result<Finding<C>, E::Error> {
        let cleared = match self.of_case(position, first.record.clone())? {
            Ok(failure) => return Ok(Ok(failure)),
            Err(cleared) => cleared,
        };
        // Memory that earlier cases hold is ours to answer for, and so is a solver that the oracle corrects.
        let is_ours = first.verdict() == Verdict::Memory
            || first.run.outcome == cleared.run.outcome
            || self.executor.blames_reuse(&first, self.options)?;
        Ok(if is_ours { Err(cleared) } else { Ok(flaky(first, position)) })
    }

    fn of_case(&mut self, position: u64, original: Record<C>) -> Result<Finding<C>, E::Error> {
        (self.progress)(Progress::Confirming);
        let mut shown = isolated(self.executor, self.options, original.case.clone())?;
        if shown.verdict() == Verdict::Pass {
            return Ok(Err(shown));
        }
        for _ in (1..REPEATS).filter(|_| shown.run.time < QUICK) {
            if isolated(self.executor, self.options, original.case.clone())?.verdict()
                == Verdict::Pass
            {
                return Ok(Ok(flaky(Trial { record: original, ..shown }, position)));
            }
        }
        let mut lab = lab(self.executor, self.options, shown.verdict(), self.passed);
        lab.note(shown.clone());
        // A timeout that gets here has been shrunk in vain, or is the plan's costliest case, which a
        // solution that is merely slow needs all of.
        if self.may_shrink && lab.verdict != Verdict::Timeout {
            (self.progress)(Progress::Shrinking);
            let is_slow = lab.verdict == Verdict::Memory || shown.run.time > QUICK;
            let small = shrunk(&mut lab, self.plan, &original.case, is_slow)?;
            if small != original.case {
                let again = isolated(lab.executor, self.options, small)?;
                if again.verdict() == lab.verdict { shown = again } else { lab.note(again) }
            }
        }
        conclude(lab, shown, original, position, self.progress).map(Ok)
    }
}

fn lab<'a, C: Case, E: Executor<C>>(
    executor: &'a mut E,
    options: RunOptions,
    verdict: Verdict,
    passed: &[Trial<C>],
) -> Lab<'a, C, E> {
    let usual = passed.iter().map(|trial| trial.run.time).min().unwrap_or_default();
    let limit = if verdict == Verdict::Timeout { HASTY_LIMIT } else { STEERING_LIMIT };
    let mut lab = Lab::new(executor, options, verdict, limit + 2 * usual);
    passed.iter().for_each(|trial| lab.note(trial.clone()));
    lab
}

fn isolated<C: Case, E: Executor<C>>(
    executor: &mut E,
    options: RunOptions,
    case: C,
) -> Result<Trial<C>, E::Error> {
    Ok(Trial { run: executor.run(&case, options.for_report())?, record: Record::from_oracle(case) })
}

fn flaky<C: Case>(Trial { record, run }: Trial<C>, position: u64) -> Box<Failure<C>> {
    let (original, explanation) = (record.clone(), Explanation::default());
    Box::new(Failure { verdict: Verdict::Flaky, record, run, original, position, explanation })
}

fn conclude<C: Case, E: Executor<C>>(
    mut lab: Lab<'_, C, E>,
    mut shown: Trial<C>,
    original: Record<C>,
    position: u64,
    progress: &mut dyn FnMut(Progress),
) -> Result<Box<Failure<C>>, E::Error> {
    progress(Progress::Explaining);
    if shown.record.case == original.case {
        shown.record.origin = original.origin;
    }
    lab.note(shown.clone());
    let explanation = explain(&mut lab, &shown)?;
    let Trial { record, mut run } = shown;
    run.line = run.line.or(explanation.place.as_ref().map(|place| *place.lines().start()));
    Ok(Box::new(Failure { verdict: lab.verdict, record, run, original, position, explanation }))
}

/// The simplest case that is found to fail alike. One with a piece shows more than an empty one.
fn shrunk<C: Case, E: Executor<C>>(
    lab: &mut Lab<'_, C, E>,
    plan: &Plan<C>,
    failing: &C,
    is_slow: bool,
) -> Result<C, E::Error> {
    lab.allow(if is_slow { SLOW_BUDGET } else { BUDGET });
    let mut start = failing;
    // Where only failing costs time, trying the smallest cases in turn is the shortest way down.
    if is_slow || failing.piece_count() == 0 {
        for case in plan.smallest().filter(|case| case.piece_count() > 0) {
            if lab.fails_alike(case)? {
                start = case;
                break;
            }
        }
        lab.allow(if is_slow { SLOW_BUDGET * 2 / 3 } else { BUDGET });
    }
    let mut shrinker = Shrinker::new(start.clone());
    while let Some(case) = shrinker.propose().filter(|_| !lab.is_spent()) {
        let is_emptied = case.piece_count() == 0 && start.piece_count() > 0;
        if !is_emptied && lab.fails_alike(&case)? {
            shrinker.accept(case);
        }
    }
    Ok(shrinker.best().clone())
}
