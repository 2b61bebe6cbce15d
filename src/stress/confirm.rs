//! From a suspect to the failure that is reported, or to a solution that is cleared.
//!
//! A right solution must never be called wrong. So a failure is reported only from a confirming run: alone
//! in a new process, under the full limits, and against the surest answer. The one exception is a flaky
//! failure, which is shown as it was seen. Shrinking and explaining use quicker runs, which only choose what
//! to confirm and what to say about it.

use super::experiments::Experiments;
use super::explain::{Explanation, explain, is_tiny};
use super::minimize::{Pace, minimize};
use super::source::{Answered, CaseSource, Input};
use super::{Executor, Outcome, Progress, Run, RunOptions, Trial, Verdict, budgets};
use crate::messages::message;

/// A confirmed failure.
#[derive(Debug)]
#[non_exhaustive]
pub struct Failure<C: Input> {
    /// How the solution fails.
    pub verdict: Verdict,
    /// The smallest case that was found to fail so.
    pub record: Answered<C>,
    /// What the solution did on that case.
    pub run: Run,
    /// The case of the plan that the failure was found from.
    pub original: Answered<C>,
    /// That case's position in the plan.
    pub position: u64,
    /// What experiments have shown about the cause.
    pub explanation: Explanation<C>,
}

/// What has come of a suspect.
pub enum Finding<C: Input> {
    Failed(Box<Failure<C>>),
    /// The solution has passed the case in this confirming run.
    Cleared(Box<Trial<C>>),
}

/// The work on one suspect. The source is not asked for its record again, since a reference that was only
/// just quick enough would not answer twice.
pub struct Investigation<'a, C: Input, S, E> {
    pub experiments: Experiments<'a, C, S, E>,
    pub may_shrink: bool,
    pub suspects_timeout: bool,
    pub progress: &'a mut dyn FnMut(Progress),
}

impl<C: Input, S: CaseSource<C>, E: Executor<C>> Investigation<'_, C, S, E> {
    /// For a suspect that gave a wrong answer, crashed or ran out of memory.
    pub fn after_other_failure(
        &mut self,
        position: u64,
        suspect: Trial<C>,
    ) -> Result<Finding<C>, E::Error> {
        let has_skipped = self.experiments.executor.skips_code();
        let finding = self.investigate(position, suspect.record.clone())?;
        if let Finding::Cleared(passing) = &finding
            && has_skipped == self.experiments.executor.skips_code()
            && !self.is_our_fault(&suspect, &passing.run)?
        {
            let mut failed = suspect;
            failed.record = passing.record.clone();
            return Ok(flaky(position, passing.record.clone(), failed));
        }
        Ok(finding)
    }

    /// For a suspect that ran out of the short limit. A confirming run may take the whole time limit, so this
    /// first tries what is likelier to fail: a shrunk case, and then the costliest. The suspect itself comes
    /// last. If it passes, it only needed more time, and so is not flaky.
    pub fn after_timeout(
        &mut self,
        position: u64,
        original: Answered<C>,
        costliest: Option<u64>,
    ) -> Result<Finding<C>, E::Error> {
        self.suspects_timeout = true;
        // A solution that hangs does so on a small case too.
        if self.may_shrink {
            self.experiments.start(Verdict::Timeout);
            if let Some(small) = self.shrink_and_confirm(&original.case, Pace::Slow)?
                && small.verdict() != Verdict::Pass
            {
                if self.passes_a_repeat(&small)? {
                    return Ok(flaky(position, original, small));
                }
                // Given time, it may fail in another way, as an endless recursion does.
                self.experiments.switch_to(small.verdict());
                return self.explain(position, original, small);
            }
        }
        // A solution that is merely slow is slowest on the costliest case.
        if let Some(costliest) = costliest
            && costliest != position
            && !is_tiny(&original.case)
            && let Some(record) = self.experiments.source.record(costliest)
            && let Finding::Failed(failure) = self.investigate(costliest, record)?
        {
            return Ok(Finding::Failed(failure));
        }
        self.investigate(position, original)
    }

    /// For a case that has passed without the file's trial calls. If it fails with them, they are the cause, and
    /// there is nothing to shrink or to look for.
    pub fn as_written(
        &mut self,
        position: u64,
        passed: &Trial<C>,
    ) -> Result<Option<Failure<C>>, E::Error> {
        let case = &passed.record.case;
        self.experiments.options.is_as_written = true;
        let run = self.experiments.executor.run(case, self.experiments.options)?;
        self.experiments.spend(run.time);
        if self.experiments.judged(case, run).verdict() == Verdict::Pass {
            return Ok(None);
        }
        let shown = self.confirming_run(case)?;
        let verdict = shown.verdict();
        let Trial { record, run, .. } = shown;
        let answers = Some(message!("reason-trial-call"));
        let explanation = Explanation { answers, ..Explanation::default() };
        let failure =
            Failure { verdict, original: record.clone(), record, run, position, explanation };
        Ok((verdict != Verdict::Pass).then_some(failure))
    }

    /// Confirms the case at a position. If it fails each time, it is then shrunk and explained.
    fn investigate(
        &mut self,
        position: u64,
        original: Answered<C>,
    ) -> Result<Finding<C>, E::Error> {
        (self.progress)(Progress::Confirming);
        let mut confirmed = self.confirming_run(&original.case)?;
        confirmed.record.origin = original.origin;
        let verdict = confirmed.verdict();
        if verdict == Verdict::Pass {
            return Ok(Finding::Cleared(Box::new(confirmed)));
        } else if self.passes_a_repeat(&confirmed)? {
            return Ok(flaky(position, confirmed.record.clone(), confirmed));
        } else if !self.suspects_timeout && self.restores_needed_code(&confirmed)? {
            return self.investigate(position, original);
        }

        self.experiments.start(verdict);
        self.experiments.add(confirmed.clone());
        // Only `after_timeout` shrinks a timeout, since one more try would cost a whole time limit.
        if self.may_shrink && verdict != Verdict::Timeout {
            let is_slow = confirmed.run.time >= self.experiments.scaled(budgets::QUICK_FAILURE);
            let pace = if is_slow || verdict == Verdict::Memory { Pace::Slow } else { Pace::Quick };
            if let Some(small) = self.shrink_and_confirm(&original.case, pace)? {
                if small.verdict() == verdict && !self.passes_a_repeat(&small)? {
                    return self.explain(position, original, small);
                }
                // The small case does not always fail so. Its confirming run replaces the experiment on it.
                self.experiments.add(small);
            }
        }
        self.explain(position, original, confirmed)
    }

    /// Whether the skipped code changes the answer, as a call that fills a table does. It is then skipped no more.
    fn restores_needed_code(&mut self, failed: &Trial<C>) -> Result<bool, E::Error> {
        let Experiments { executor, options, .. } = &mut self.experiments;
        if !executor.skips_code() {
            return Ok(false);
        }
        let as_written = RunOptions { is_as_written: true, ..options.for_report() };
        let outcome = executor.run(&failed.record.case, as_written)?.outcome;
        if outcome.has_returned() && outcome != failed.run.outcome {
            executor.stop_skipping();
        }
        Ok(!executor.skips_code())
    }

    fn confirming_run(&mut self, case: &C) -> Result<Trial<C>, E::Error> {
        let Experiments { source, executor, options, .. } = &mut self.experiments;
        let usual = options.for_report();
        // Skipped code may fill a table that makes the solution quick. A second run would cost a whole time limit.
        let is_trying = self.suspects_timeout && executor.skips_code();
        let is_as_written = is_trying || usual.is_as_written;
        let mut run = executor.run(case, RunOptions { is_as_written, ..usual })?;
        if is_trying && run.outcome.has_returned() {
            executor.stop_skipping();
        } else if is_trying && run.outcome != Outcome::Timeout {
            run = executor.run(case, usual)?;
        }
        Ok(source.judge(source.sure_answer(case.clone()), run))
    }

    /// Whether a quick failure passes when it is run again. A slow one is believed at once. The threshold is not
    /// scaled, so that every executor gives the same verdict.
    fn passes_a_repeat(&mut self, failed: &Trial<C>) -> Result<bool, E::Error> {
        if failed.run.time >= budgets::QUICK_FAILURE {
            return Ok(false);
        }
        for _ in 1..budgets::CONFIRMING_RUNS {
            if self.confirming_run(&failed.record.case)?.verdict() == Verdict::Pass {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The confirming run of the smallest case that fails alike, unless no smaller one does.
    fn shrink_and_confirm(&mut self, case: &C, pace: Pace) -> Result<Option<Trial<C>>, E::Error> {
        (self.progress)(Progress::Shrinking);
        let small = minimize(&mut self.experiments, case, pace)?;
        if small == *case {
            return Ok(None);
        }
        (self.progress)(Progress::Confirming);
        self.confirming_run(&small).map(Some)
    }

    /// Whether the way in which we ran the suspect accounts for its failure. If not, the solution is flaky.
    fn is_our_fault(&mut self, suspect: &Trial<C>, passing: &Run) -> Result<bool, E::Error> {
        // Earlier cases in the same process may have held the memory.
        if suspect.verdict() == Verdict::Memory {
            return Ok(true);
        }
        // The solution gave the same answer both times, so our quick answer was the wrong one.
        if suspect.run.outcome == passing.outcome {
            return Ok(true);
        }
        self.experiments.executor.blames_reuse(suspect, self.experiments.options)
    }

    /// `shown` is a confirming run that has failed.
    fn explain(
        &mut self,
        position: u64,
        original: Answered<C>,
        shown: Trial<C>,
    ) -> Result<Finding<C>, E::Error> {
        (self.progress)(Progress::Explaining);
        self.experiments.add(shown.clone());
        let explanation = explain(&mut self.experiments, &shown)?;
        let verdict = shown.verdict();
        let Trial { record, mut run, .. } = shown;
        if let (None, Some(place)) = (run.line, &explanation.place) {
            run.line = Some(*place.lines().start());
        }
        let failure = Failure { verdict, record, run, original, position, explanation };
        Ok(Finding::Failed(Box::new(failure)))
    }
}

/// A failure that does not repeat cannot be shrunk or explained.
fn flaky<C: Input>(position: u64, original: Answered<C>, failed: Trial<C>) -> Finding<C> {
    let Trial { record, run, .. } = failed;
    Finding::Failed(Box::new(Failure {
        verdict: Verdict::Flaky,
        original,
        record,
        run,
        position,
        explanation: Explanation::default(),
    }))
}
