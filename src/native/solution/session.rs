//! Running cases one after another in one process, for as long as that is fair to the solution.

use super::driver::Call;
use super::{Program, Solution, command};
use crate::geometry::grid::Grid;
use crate::native::process::{Cancel, Limits, Worker};
use crate::stress::drivers::{Setup, run_fairly};
use crate::stress::{Run, RunOptions};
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
        let solution = self.solution;
        let mut run_with = |setup, options| self.run_with(setup, grids, options, cancel);
        match solution.program {
            Program::Driver(_) => run_fairly(&solution.remarks, options, run_with),
            Program::Command(_) => run_with(Setup::default(), options),
        }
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
