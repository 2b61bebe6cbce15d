//! Running cases one after another in one process, for as long as that is fair to the solution.
//!
//! A crash may be of our own making: the stack may be smaller than the judge's, or a trial call that
//! we skipped may have been needed. So a crash is tried again without each of those before it counts.

use super::driver::{Call, Setup};
use super::{Program, Solution, command};
use crate::geometry::grid::Grid;
use crate::native::process::{Cancel, Limits, Worker};
use crate::stress::{Cause, Outcome, Run, RunOptions};
use std::sync::Arc;

/// A process is replaced after so many cases, which bounds its history and any slow leak.
const MOST_CASES: usize = 5000;

/// The cases that one process has run, in order.
pub type History = Vec<Arc<[Grid]>>;

pub struct Session<'a> {
    solution: &'a Solution,
    worker: Option<(Worker, Setup)>,
    history: History,
}

impl<'a> Session<'a> {
    pub fn new(solution: &'a Solution) -> Self {
        Self { solution, worker: None, history: Vec::new() }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Fails if the solution cannot be called at all, or if `cancel` says to stop.
    pub fn run(
        &mut self,
        grids: &[Grid],
        options: RunOptions,
        cancel: Cancel<'_>,
    ) -> anyhow::Result<Run> {
        let remarks = &self.solution.remarks;
        let (setup, carries_state) = {
            let known = remarks.known();
            (known.setup, known.carries_state)
        };
        let options = RunOptions { is_isolated: options.is_isolated || carries_state, ..options };
        let mut run = self.run_with(setup, grids, options, cancel)?;
        if options.is_hasty || self.solution.launch().is_none() {
            return Ok(run);
        }

        let alone = RunOptions { is_isolated: true, ..options };
        if may_be_overflow(&run) && !setup.has_big_stack {
            let roomy =
                self.run_with(Setup { has_big_stack: true, ..setup }, grids, alone, cancel)?;
            if roomy.outcome.has_returned() {
                // Only an overflow that repeats in a process of its own shows the need.
                let is_needed = options.is_isolated
                    || may_be_overflow(&self.run_with(setup, grids, alone, cancel)?);
                remarks.known().setup.has_big_stack |= is_needed;
            }
            // A recursion that eats all memory on a big stack is still an endless one.
            if roomy.outcome != Outcome::OutOfMemory {
                run = roomy;
            }
        }
        let has_trial_calls = remarks.known().has_trial_calls;
        if matches!(run.outcome, Outcome::Crash(_)) && has_trial_calls && !setup.runs_trial_calls {
            let whole =
                self.run_with(Setup { runs_trial_calls: true, ..setup }, grids, alone, cancel)?;
            if whole.outcome.has_returned()
                && !self.run_with(setup, grids, alone, cancel)?.outcome.has_returned()
            {
                remarks.known().setup.runs_trial_calls = true;
                run = whole;
            }
        }
        Ok(run)
    }

    /// One run, with no second thoughts.
    pub fn run_with(
        &mut self,
        setup: Setup,
        grids: &[Grid],
        options: RunOptions,
        cancel: Cancel<'_>,
    ) -> anyhow::Result<Run> {
        let Solution { program, scratch, memory, remarks } = self.solution;
        // What a process printed can be read only once it has ended, so a detailed run has its own.
        let is_alone = options.is_isolated || options.is_detailed || options.is_sampled;
        let kept = self.worker.take_if(|_| !is_alone);
        let kept = kept.filter(|(_, own)| *own == setup && self.history.len() < MOST_CASES);
        if !is_alone {
            if kept.is_none() {
                self.history.clear();
            }
            self.history.push(grids.into());
        }
        let mut worker = match kept {
            Some((worker, _)) => worker,
            None => Worker::new(scratch.path(), *memory)?,
        };
        let mut run = match program {
            Program::Driver(launch) => {
                Call { worker: &mut worker, launch, remarks, options, cancel }.run(grids, setup)?
            }
            Program::Command(line) => {
                command::call(&mut worker, line, grids, Limits::of(options), cancel)?
            }
        };
        if options.is_detailed {
            run.output = worker.printed().concat();
        } else if !is_alone && worker.take_readiness() {
            self.worker = Some((worker, setup));
        }
        Ok(run)
    }
}

/// An interpreter whose own stack overflows dies of a signal, without a word.
fn may_be_overflow(run: &Run) -> bool {
    matches!(&run.outcome, Outcome::Crash(it) if matches!(it.cause, Cause::StackOverflow | Cause::Signal))
}
