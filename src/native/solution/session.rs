//! Running cases one after another in one process, for as long as that is fair to the solution.

use super::driver::Exchange;
use super::{Program, Solution, command};
use crate::native::process::{Cancel, ProcessLimits, Worker};
use crate::search::RunOptions;
use crate::search::drivers::{EarlyReplies, Note, Response, Setup};
use std::sync::Arc;

/// A process is replaced after so many cases or bytes of them, which bounds its history and any slow leak.
const MOST_CASES: usize = 5000;
const MOST_BYTES: usize = 8 << 20;

/// People debug by printing, so a detailed run keeps this many bytes of that.
const MOST_OUTPUT: usize = 1 << 20;

/// The requests that one process has been sent. Every run has its own, so they share their earlier parts.
#[derive(Clone, Default)]
pub struct History {
    length: usize,
    bytes: usize,
    last: Option<Arc<(Arc<String>, History)>>,
}

impl History {
    fn push(&mut self, request: Arc<String>) {
        let earlier = std::mem::take(self);
        let (length, bytes) = (earlier.length + 1, earlier.bytes + request.len());
        *self = Self { length, bytes, last: Some(Arc::new((request, earlier))) };
    }

    pub fn latest_first(&self) -> impl Iterator<Item = &Arc<String>> {
        std::iter::successors(self.last.as_ref(), |it| it.1.last.as_ref()).map(|it| &it.0)
    }
}

impl Drop for History {
    /// Without a loop, this would recurse as deep as the history is long.
    fn drop(&mut self) {
        while let Some((_, mut earlier)) = self.last.take().and_then(Arc::into_inner) {
            self.last = earlier.last.take();
        }
    }
}

pub struct Session<'a> {
    pub solution: &'a Solution,
    /// The process that can take the next case, and what it was started with.
    kept: Option<(Worker, Setup)>,
    pub history: History,
}

impl<'a> Session<'a> {
    pub fn new(solution: &'a Solution) -> Self {
        Self { solution, kept: None, history: History::default() }
    }

    /// Fails if the solution cannot be called at all, or if `cancel` says to stop.
    pub fn call(
        &mut self,
        request: &Arc<String>,
        setup: Setup,
        options: RunOptions,
        cancel: Cancel<'_>,
    ) -> anyhow::Result<Response> {
        // What a process printed can be read only once it has ended, so a detailed run has its own.
        let is_alone = options.is_isolated || options.is_detailed || options.is_sampled;
        let mut worker =
            if is_alone { self.new_worker()? } else { self.shared_worker(request, setup)? };
        if options.is_detailed {
            worker.output_kept = MOST_OUTPUT;
        }
        let mut response = match &self.solution.program {
            Program::Driver(launch) => {
                let early_replies = EarlyReplies::default();
                Exchange { worker: &mut worker, launch, options, cancel, early_replies }
                    .run(request, setup)?
            }
            Program::Command { line, reads_input } => {
                let run = command::call(
                    &mut worker,
                    line,
                    *reads_input,
                    request,
                    ProcessLimits::of(options),
                    cancel,
                )?;
                Response { run, notes: Vec::new() }
            }
        };
        if options.is_detailed {
            let run = &mut response.run;
            let is_judged =
                matches!(self.solution.program, Program::Command { reads_input: true, .. });
            run.output = worker.printed()[usize::from(is_judged)..].concat();
            let launch = self.solution.launch().filter(|_| !run.outcome.has_returned());
            let starts = launch.iter().flat_map(|it| it.trace_starts);
            let trace = starts.filter_map(|start| run.output.find(start)).min();
            run.output.truncate(trace.unwrap_or(run.output.len()));
        }
        if !is_alone && std::mem::take(&mut worker.is_ready) {
            self.kept = Some((worker, setup));
        }
        Ok(response)
    }

    /// Has a driver wait for the first case. If it cannot start, that case will say why.
    pub fn start_ahead(&mut self, options: RunOptions) -> Option<Vec<Note>> {
        let launch = self.solution.launch().filter(|it| !it.is_program)?;
        let (mut worker, setup) = (self.new_worker().ok()?, Setup::default());
        let (cancel, early_replies) = (&|| false, EarlyReplies::default());
        let exchange = Exchange { worker: &mut worker, launch, options, cancel, early_replies };
        let notes = exchange.start_ahead(setup).ok()?;
        self.kept = Some((worker, setup));
        Some(notes)
    }

    fn shared_worker(&mut self, request: &Arc<String>, setup: Setup) -> anyhow::Result<Worker> {
        let is_worn = self.history.length >= MOST_CASES || self.history.bytes >= MOST_BYTES;
        let worker = match self.kept.take() {
            Some((worker, own)) if own == setup && !is_worn => worker,
            _ => {
                self.history = History::default();
                self.new_worker()?
            }
        };
        self.history.push(request.clone());
        Ok(worker)
    }

    fn new_worker(&self) -> anyhow::Result<Worker> {
        Worker::new(self.solution.scratch.path(), self.solution.memory)
    }
}
