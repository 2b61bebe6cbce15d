//! Where experiments on a failing solution are run and written down.
//!
//! Shrinking and explaining both run many cases that only steer. Every such run is kept here, with the
//! cases that the search has passed, so that no case runs twice and every claim of an explanation can
//! be counted over all that has been seen.

use super::{Executor, RunOptions, Trial, Verdict};
use crate::model::{Case, Record};
use std::collections::HashMap;
use std::time::Duration;

/// A busy machine may take this many times a budget on the wall clock before it counts as spent.
const PATIENCE: u32 = 4;

pub struct Lab<'a, C: Case, E> {
    pub executor: &'a mut E,
    /// The full limits, under which the solution is judged.
    pub options: RunOptions,
    /// How the solution has failed.
    pub verdict: Verdict,
    /// The limit for an experiment.
    limit: Duration,
    trials: Vec<Trial<C>>,
    positions: HashMap<C, usize>,
    /// What is left of the present budget, and when it is over at the latest.
    time_left: Duration,
    deadline: Duration,
}

impl<'a, C: Case, E: Executor<C>> Lab<'a, C, E> {
    pub fn new(
        executor: &'a mut E,
        options: RunOptions,
        verdict: Verdict,
        limit: Duration,
    ) -> Self {
        let (trials, positions, [time_left, deadline]) = Default::default();
        Self { executor, options, verdict, limit, trials, positions, time_left, deadline }
    }

    /// Forgets the runs that were cut short, which say nothing about another kind of failure.
    pub fn change_verdict(&mut self, verdict: Verdict) {
        if std::mem::replace(&mut self.verdict, verdict) != verdict {
            self.positions.clear();
            let finished = std::mem::take(&mut self.trials).into_iter();
            finished.filter(|it| it.verdict() != Verdict::Timeout).for_each(|it| self.note(it));
        }
    }

    /// Lets the next experiments take so much of the solution's own time.
    pub fn allow(&mut self, budget: Duration) {
        // After a timeout or a lack of memory, most of the time goes into starting new processes.
        let restarts = matches!(self.verdict, Verdict::Timeout | Verdict::Memory);
        self.time_left = budget;
        self.deadline = self.executor.clock() + if restarts { budget } else { budget * PATIENCE };
    }

    pub fn is_spent(&self) -> bool {
        self.time_left.is_zero() || self.executor.clock() > self.deadline
    }

    /// How the solution fares on a case. `None` if that is unknown and the budget is spent, or if the
    /// short limit has cut the run off where the failure is no timeout.
    pub fn try_case(&mut self, case: &C) -> Result<Option<&Trial<C>>, E::Error> {
        if !self.positions.contains_key(case) && !self.is_spent() {
            let run = self.executor.run(case, self.options.hasty(self.limit))?;
            self.time_left = self.time_left.saturating_sub(run.time);
            let trial = Trial { record: Record::of(case.clone()), run };
            if trial.verdict() != Verdict::Timeout || self.verdict == Verdict::Timeout {
                self.note(trial);
            }
        }
        Ok(self.positions.get(case).map(|&position| &self.trials[position]))
    }

    /// Whether the solution is known to fail on a case as it did on the first.
    pub fn fails_alike(&mut self, case: &C) -> Result<bool, E::Error> {
        let verdict = self.verdict;
        Ok(self.try_case(case)?.is_some_and(|trial| trial.verdict() == verdict))
    }

    /// Writes down a run that was made elsewhere. It replaces what was known of its case.
    pub fn note(&mut self, trial: Trial<C>) {
        match self.positions.get(&trial.record.case) {
            Some(&position) => self.trials[position] = trial,
            None => {
                self.positions.insert(trial.record.case.clone(), self.trials.len());
                self.trials.push(trial);
            }
        }
    }

    /// Every case that has been run, in order.
    pub fn trials(&self) -> &[Trial<C>] {
        &self.trials
    }
}
