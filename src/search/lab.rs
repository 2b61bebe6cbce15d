//! Running the many cases that shrinking and explaining need, and keeping their results.
//!
//! An experiment is a quick run under a short limit. Each is kept, with the cases that the search has
//! passed. So no case runs twice, and every claim of an explanation can be counted over all of them. Only a
//! run that meets the short limit while another kind of failure is studied counts for nothing.

use super::{Executor, RunOptions, budgets};
use crate::problem::{Cause, Effort, Experiments, Plan, Problem, TestCase, Trial, Verdict};
use anyhow::Result;
use std::collections::HashMap;
use std::time::Duration;

pub struct Lab<'a> {
    pub problem: &'a dyn Problem,
    pub plan: &'a dyn Plan,
    pub executor: &'a mut dyn Executor,
    /// The full limits, under which the solution is judged.
    pub options: RunOptions,
    verdict: Verdict,
    passed_in_search: &'a [Trial],
    /// What even the quickest case has cost, which is the solution's time to start.
    overhead: Duration,
    trials: Vec<Trial>,
    /// Where each case is among the trials, unless its run has counted for nothing.
    indices: HashMap<TestCase, Option<usize>>,
    /// What is left of the present budget, and the time on the executor's clock at which it ends anyway.
    time_left: Duration,
    deadline: Duration,
    has_ended_a_process: bool,
}

impl<'a> Lab<'a> {
    /// No experiment runs before [`Self::start`] and [`Self::set_budget`].
    pub fn new(
        problem: &'a dyn Problem,
        plan: &'a dyn Plan,
        executor: &'a mut dyn Executor,
        options: RunOptions,
        passed: &'a [Trial],
    ) -> Self {
        Self {
            problem,
            plan,
            executor,
            options,
            verdict: Verdict::Pass,
            passed_in_search: passed,
            overhead: passed.iter().map(|trial| trial.run.time).min().unwrap_or_default(),
            trials: Vec::new(),
            indices: HashMap::new(),
            time_left: Duration::ZERO,
            deadline: Duration::ZERO,
            has_ended_a_process: false,
        }
    }

    /// Begins to study this kind of failure, knowing only what the search has passed.
    pub fn start(&mut self, verdict: Verdict) {
        self.restart(verdict, self.passed_in_search.to_vec());
    }

    /// Goes on with what may be another kind of failure. A run that was cut short says nothing about that.
    pub fn switch_to(&mut self, verdict: Verdict) {
        if verdict != self.verdict {
            let finished =
                self.trials.drain(..).filter(|it| it.verdict != Verdict::Timeout).collect();
            self.restart(verdict, finished);
        }
    }

    fn restart(&mut self, verdict: Verdict, trials: Vec<Trial>) {
        self.verdict = verdict;
        self.trials.clear();
        self.indices.clear();
        trials.into_iter().for_each(|trial| self.add(trial));
    }

    /// A time of [`budgets`], as long as this executor allows.
    pub fn scaled(&self, time: Duration) -> Duration {
        time * self.executor.capabilities().time_factor
    }

    pub fn spend(&mut self, time: Duration) {
        self.time_left = self.time_left.saturating_sub(time);
    }

    /// Whether the solution is known to fail on a case in the way that is being studied.
    pub fn fails_alike(&mut self, case: &TestCase) -> Result<bool> {
        let verdict = self.verdict;
        Ok(self.run(case)?.is_some_and(|trial| trial.verdict == verdict))
    }

    /// Runs cases that are as cheap as this one, while it has time and fewer trials than `enough`.
    pub fn run_varied(&mut self, like: &TestCase, enough: usize) -> Result<()> {
        let mut varied = self.plan.varied(like).take(budgets::VARIED_CASES);
        while self.trials().len() < enough
            && !self.is_out_of_time()
            && let Some(case) = varied.next()
        {
            self.run(&case?)?;
        }
        Ok(())
    }

    /// Keeps a run that was made elsewhere. It replaces what was known of its case.
    pub fn add(&mut self, trial: Trial) {
        match self.indices.entry(trial.case.clone()).or_default() {
            Some(index) => self.trials[*index] = trial,
            unknown => {
                *unknown = Some(self.trials.len());
                self.trials.push(trial);
            }
        }
    }
}

impl Experiments for Lab<'_> {
    fn verdict(&self) -> Verdict {
        self.verdict
    }

    fn is_too_slow(&self, shown: &Trial) -> bool {
        // The experiments on a timeout have a short limit of their own.
        shown.verdict != Verdict::Timeout
            && shown.run.time >= self.scaled(budgets::TOO_SLOW_TO_PROBE)
    }

    fn set_budget(&mut self, budget: Duration) {
        let budget = self.scaled(budget);
        // After a timeout or a lack of memory, most of the time goes into starting new processes. That is
        // not the solution's own time, so only the clock can hold it to the budget.
        let on_the_clock =
            if self.verdict.is_overrun() { budget } else { budget * budgets::WALL_CLOCK_FACTOR };
        self.time_left = budget;
        self.deadline = self.executor.clock() + on_the_clock;
    }

    fn is_out_of_time(&self) -> bool {
        self.time_left.is_zero() || self.executor.clock() > self.deadline
    }

    fn run(&mut self, case: &TestCase) -> Result<Option<&Trial>> {
        if let Some(&known) = self.indices.get(case) {
            return Ok(known.map(|index| &self.trials[index]));
        } else if self.is_out_of_time() {
            return Ok(None);
        }
        let studies_timeouts = self.verdict == Verdict::Timeout;
        let limit = if studies_timeouts {
            budgets::TIMEOUT_EXPERIMENT_LIMIT
        } else {
            budgets::EXPERIMENT_LIMIT
        };
        let mut case = case.clone();
        if case.expected().is_none() {
            case = self.problem.answer(case, Effort::Known)?;
        }
        let start = self.executor.clock();
        // The time to start varies, so twice its least is allowed.
        let run =
            self.executor.run(&case, self.options.hasty(self.scaled(limit) + 2 * self.overhead))?;
        self.spend(run.time);
        // A run that ends its process makes the next one wait for a new process.
        if self.has_ended_a_process {
            self.spend(self.executor.clock().saturating_sub(start + run.time));
        }
        self.has_ended_a_process =
            matches!(run.outcome.cause(), Some(Cause::Exit(_) | Cause::Signal));
        let trial = Trial::judged(self.problem, case, run);
        // Under so short a limit, a timeout is no evidence of another kind of failure.
        if trial.verdict == Verdict::Timeout && !studies_timeouts {
            self.indices.insert(trial.case, None);
            return Ok(None);
        }
        self.add(trial);
        Ok(self.trials.last())
    }

    fn trials(&self) -> &[Trial] {
        &self.trials
    }
}
