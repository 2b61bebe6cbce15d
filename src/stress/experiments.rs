//! Running the many cases that shrinking and explaining need, and keeping their results.
//!
//! An experiment is a quick run under a short limit. Each is kept, with the cases that the search has
//! passed. So no case runs twice, and every claim of an explanation can be counted over all of them. Only a
//! run that meets the short limit while another kind of failure is studied counts for nothing.

use super::source::{CaseSource, Input};
use super::{Cause, Executor, Run, RunOptions, Trial, Verdict, budgets};
use std::collections::{HashMap, HashSet};
use std::time::Duration;

pub struct Experiments<'a, C: Input, S, E> {
    pub source: &'a S,
    pub executor: &'a mut E,
    /// The full limits, under which the solution is judged.
    pub options: RunOptions,
    /// The kind of failure that is being studied.
    verdict: Verdict,
    passed_in_search: &'a [Trial<C>],
    /// What even the quickest case has cost, which is the solution's time to start.
    overhead: Duration,
    trials: Vec<Trial<C>>,
    /// Where each case is among the trials.
    indices: HashMap<C, usize>,
    /// The cases whose runs have counted for nothing.
    too_slow: HashSet<C>,
    /// What is left of the present budget, and the time on the executor's clock at which it ends anyway.
    time_left: Duration,
    deadline: Duration,
    has_ended_a_process: bool,
}

impl<'a, C: Input, S: CaseSource<C>, E: Executor<C>> Experiments<'a, C, S, E> {
    /// No experiment runs before [`Self::start`] and [`Self::set_budget`].
    pub fn new(
        source: &'a S,
        executor: &'a mut E,
        options: RunOptions,
        passed: &'a [Trial<C>],
    ) -> Self {
        Self {
            source,
            executor,
            options,
            verdict: Verdict::Pass,
            passed_in_search: passed,
            overhead: passed.iter().map(|trial| trial.run.time).min().unwrap_or_default(),
            trials: Vec::new(),
            indices: HashMap::new(),
            too_slow: HashSet::new(),
            time_left: Duration::ZERO,
            deadline: Duration::ZERO,
            has_ended_a_process: false,
        }
    }

    /// Begins to study this kind of failure, knowing only what the search has passed.
    pub fn start(&mut self, verdict: Verdict) {
        self.verdict = verdict;
        self.replace_trials(self.passed_in_search.to_vec());
    }

    /// Goes on with what may be another kind of failure. A run that was cut short says nothing about that.
    pub fn switch_to(&mut self, verdict: Verdict) {
        if verdict != self.verdict {
            self.verdict = verdict;
            let mut finished = std::mem::take(&mut self.trials);
            finished.retain(|trial| trial.verdict() != Verdict::Timeout);
            self.replace_trials(finished);
        }
    }

    fn replace_trials(&mut self, trials: Vec<Trial<C>>) {
        self.trials.clear();
        self.indices.clear();
        self.too_slow.clear();
        for trial in trials {
            self.add(trial);
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// A time of [`budgets`], as long as this executor allows.
    pub fn scaled(&self, time: Duration) -> Duration {
        time * self.executor.capabilities().patience
    }

    pub fn budgets_for_cause(&self, shown: &Trial<C>) -> budgets::ForCause {
        let is_slow = shown.run.time >= self.scaled(budgets::TOO_SLOW_TO_PROBE);
        budgets::for_cause(shown.verdict(), is_slow)
    }

    /// Lets the next experiments take so much time in all.
    pub fn set_budget(&mut self, budget: Duration) {
        let budget = self.scaled(budget);
        // After a timeout or a lack of memory, most of the time goes into starting new processes. That is
        // not the solution's own time, so only the clock can hold it to the budget.
        let restarts = matches!(self.verdict, Verdict::Timeout | Verdict::Memory);
        let on_the_clock = if restarts { budget } else { budget * budgets::WALL_CLOCK_FACTOR };
        self.time_left = budget;
        self.deadline = self.executor.clock() + on_the_clock;
    }

    pub fn spend(&mut self, time: Duration) {
        self.time_left = self.time_left.saturating_sub(time);
    }

    pub fn is_out_of_time(&self) -> bool {
        self.time_left.is_zero() || self.executor.clock() > self.deadline
    }

    /// How the solution fares on a case, from an earlier run or a new one. `None` if there is no time to
    /// find out.
    pub fn run(&mut self, case: &C) -> Result<Option<&Trial<C>>, E::Error> {
        if !self.indices.contains_key(case)
            && !self.too_slow.contains(case)
            && !self.is_out_of_time()
        {
            let studies_timeouts = self.verdict == Verdict::Timeout;
            let limit = if studies_timeouts {
                budgets::TIMEOUT_EXPERIMENT_LIMIT
            } else {
                budgets::EXPERIMENT_LIMIT
            };
            let start = self.executor.clock();
            // The time to start varies, so twice its least is allowed.
            let options = self.options.hasty(self.scaled(limit) + 2 * self.overhead);
            let run = self.executor.run(case, options)?;
            // A run that ends its process makes the next one wait for a new process.
            let cost = if self.has_ended_a_process {
                self.executor.clock().saturating_sub(start)
            } else {
                run.time
            };
            self.has_ended_a_process =
                matches!(run.outcome.cause(), Some(Cause::Exit(_) | Cause::Signal));
            self.spend(cost.max(run.time));
            let trial = self.judged(case, run);
            // Under so short a limit, a timeout is no evidence of another kind of failure.
            if studies_timeouts || trial.verdict() != Verdict::Timeout {
                self.add(trial);
            } else {
                self.too_slow.insert(trial.record.case);
            }
        }
        Ok(self.indices.get(case).map(|&index| &self.trials[index]))
    }

    pub fn judged(&self, case: &C, run: Run) -> Trial<C> {
        self.source.judge(self.source.answer(case.clone()), run)
    }

    /// Whether the solution is known to fail on a case in the way that is being studied.
    pub fn fails_alike(&mut self, case: &C) -> Result<bool, E::Error> {
        let verdict = self.verdict;
        Ok(self.run(case)?.is_some_and(|trial| trial.verdict() == verdict))
    }

    /// Keeps a run that was made elsewhere. It replaces what was known of its case.
    pub fn add(&mut self, trial: Trial<C>) {
        match self.indices.get(&trial.record.case) {
            Some(&index) => self.trials[index] = trial,
            None => {
                self.indices.insert(trial.record.case.clone(), self.trials.len());
                self.trials.push(trial);
            }
        }
    }

    /// Every case that has been run, in order.
    pub fn trials(&self) -> &[Trial<C>] {
        &self.trials
    }
}
