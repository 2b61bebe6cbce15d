//! The executor that runs a solution in child processes, on several cores at once.
//!
//! Each thread has a session of its own and takes the next case from a queue. The calling thread
//! fills the queue and puts the results back in order, so a search sees the same trials whatever
//! the number of threads.

use super::Solution;
use super::session::{History, Session};
use crate::messages::message;
use crate::model::{Case, Record};
use crate::stress::{Cause, Executor, Outcome, Run, RunOptions, Trial, Verdict, Warning, drivers};
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};

/// How many cases each thread may be ahead of the oldest unfinished one. This keeps the others
/// busy during a slow case, and bounds the results that wait.
const LEAD_PER_THREAD: usize = 32;

pub struct Runner<'a> {
    solution: &'a Solution,
    /// One for each thread, so never empty.
    sessions: Vec<Session<'a>>,
    start: Instant,
    /// For each failure of the last `run_each`, what its process had run up to and including it.
    histories: Vec<History>,
}

impl<'a> Runner<'a> {
    pub fn new(solution: &'a Solution, threads: usize) -> Self {
        let sessions = (0..threads.max(1)).map(|_| Session::new(solution)).collect();
        Self { solution, sessions, start: Instant::now(), histories: Vec::new() }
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

        let histories = Mutex::new(Vec::new());
        let work = |session: &mut Session<'_>, report: mpsc::Sender<_>| {
            while let Some((number, record)) = next() {
                let run = session.run(record.case.grids(), options, &cancel);
                let trial = run.map(|run| Trial { record, run });
                if trial.as_ref().is_ok_and(|trial| trial.verdict() != Verdict::Pass)
                    && let Ok(mut histories) = histories.lock()
                {
                    histories.push(session.history().clone());
                }
                // Nobody listens once the search is over.
                let _ = report.send((number, trial));
            }
        };

        let result = std::thread::scope(|scope| {
            for session in &mut self.sessions {
                let (report, thread) = (report.clone(), std::thread::Builder::new());
                if let Err(error) = thread.spawn_scoped(scope, move || work(session, report)) {
                    drop(enqueue);
                    return Err(anyhow::Error::new(error).context(message!("cannot-start-thread")));
                }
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
        });
        self.histories = histories.into_inner().unwrap_or_default();
        result
    }

    /// Runs the failure's history again in a new process. If it ends the same, an earlier case has
    /// left something behind, and from then on every case gets a process of its own.
    fn blames_reuse(&mut self, failed: &Trial<C>, options: RunOptions) -> anyhow::Result<bool> {
        let is_own = |history: &&History| {
            history.last().is_some_and(|last| **last == *failed.record.case.grids())
        };
        let history = self.histories.iter().find(is_own);
        let Some(history) = history.filter(|it| it.len() > 1 && self.solution.launch().is_some())
        else {
            return Ok(false);
        };
        // A process that has lived long may be killed for a limit that counts all its cases together.
        if matches!(&failed.run.outcome, Outcome::Crash(crash) if crash.cause == Cause::Signal) {
            return Ok(true);
        }
        let (mut session, mut last) = (Session::new(self.solution), None);
        for grids in history {
            last = Some(session.run(grids, options, &|| false)?.outcome);
        }
        let has_repeated = last.as_ref() == Some(&failed.run.outcome);
        self.solution.remarks.known().carries_state |= has_repeated;
        Ok(has_repeated)
    }

    fn warnings(
        &mut self,
        passed: &[Record<C>],
        options: RunOptions,
    ) -> anyhow::Result<Vec<Warning>> {
        let mut warnings = self.solution.launch().map_or(Vec::new(), |it| it.warnings.clone());
        let mut session = Session::new(self.solution);
        warnings.extend(drivers::warnings(&self.solution.remarks, passed, |setup, case| {
            session.run_with(setup, case.grids(), options, &|| false).ok().map(|run| run.outcome)
        }));
        crate::native::interrupt::check()?;
        Ok(warnings)
    }

    fn source(&self) -> Option<&str> {
        self.solution.launch().map(|launch| launch.source.as_str())
    }

    fn clock(&self) -> Duration {
        self.start.elapsed()
    }
}
