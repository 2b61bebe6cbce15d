//! The executor that runs a solution in child processes, on several cores at once.
//!
//! Each thread has a session of its own and takes the next case from a queue. The calling thread
//! fills the queue and puts the results back in order, so a search sees the same trials whatever
//! the number of threads.

use super::{Session, Solution};
use crate::model::{Case, Record};
use crate::stress::{Executor, Run, RunOptions, Trial};
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};

/// How many cases each thread may be ahead of the oldest unfinished one. This keeps the others
/// busy during a slow case, and bounds the results that wait.
const LEAD_PER_THREAD: usize = 32;

pub struct Runner<'a> {
    /// One for each thread, so never empty.
    sessions: Vec<Session<'a>>,
    start: Instant,
}

impl<'a> Runner<'a> {
    pub fn new(solution: &'a Solution, threads: usize) -> Self {
        let sessions = (0..threads.max(1)).map(|_| Session::new(solution)).collect();
        Self { sessions, start: Instant::now() }
    }
}

impl<C: Case> Executor<C> for Runner<'_> {
    type Error = anyhow::Error;

    fn run(&mut self, case: &C, options: RunOptions) -> anyhow::Result<Run> {
        self.sessions[0].run(case.grids(), options, &|| false)
    }

    fn run_each(
        &mut self,
        records: impl Iterator<Item = Record<C>>,
        options: RunOptions,
        mut take: impl FnMut(Trial<C>) -> ControlFlow<()>,
    ) -> anyhow::Result<()> {
        let lead = LEAD_PER_THREAD * self.sessions.len();
        let (enqueue, queue) = mpsc::channel::<(usize, Record<C>)>();
        let (report, results) = mpsc::channel();
        let (queue, is_over) = (Mutex::new(queue), AtomicBool::new(false));
        let next = || queue.lock().ok()?.recv().ok().filter(|_| !is_over.load(Relaxed));
        let cancel = || is_over.load(Relaxed);

        std::thread::scope(|scope| {
            for session in &mut self.sessions {
                let report = report.clone();
                scope.spawn(move || {
                    while let Some((number, record)) = next() {
                        let run = session.run(record.case.grids(), options, &cancel);
                        // Nobody listens once the search is over.
                        let _ = report.send((number, run.map(|run| Trial { record, run })));
                    }
                });
            }
            drop(report);

            let (mut numbered, mut finished) = (records.enumerate().fuse(), HashMap::new());
            let (mut sent, mut taken) = (0, 0);
            let result = loop {
                for job in numbered.by_ref().take(taken + lead - sent) {
                    // The queue outlives this scope, so it always takes the job.
                    let _ = enqueue.send(job);
                    sent += 1;
                }
                if taken == sent {
                    break Ok(());
                }
                match finished.remove(&taken) {
                    Some(Ok(trial)) => {
                        taken += 1;
                        if take(trial).is_break() {
                            break Ok(());
                        }
                    }
                    Some(Err(error)) => break Err(error),
                    None => match results.recv() {
                        Ok((number, result)) => drop(finished.insert(number, result)),
                        Err(threads_gone) => break Err(threads_gone.into()),
                    },
                }
            };
            is_over.store(true, Relaxed);
            drop(enqueue);
            result
        })
    }

    fn clock(&self) -> Duration {
        self.start.elapsed()
    }
}
