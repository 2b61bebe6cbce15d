//! Running many cases on all cores, with a result that does not depend on how many there are.

use super::Verdict;
use crate::runner::{Limits, Run, Solution, Stop};
use crate::{Case, Record};
use std::ops::{ControlFlow, Range};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A case, its position among those that were tried, and how the solution fared on it.
pub struct Trial<C> {
    pub position: u64,
    pub record: Record<C>,
    pub run: Run,
}

impl<C> Trial<C> {
    pub fn verdict(&self) -> Verdict {
        Verdict::of(&self.run.ending, self.record.expected)
    }
}

#[derive(Clone, Copy)]
pub struct Hunt<'a> {
    pub solution: &'a Solution,
    pub limits: Limits,
    pub jobs: usize,
}

pub enum Catch<C> {
    /// The failure with the lowest position.
    Failure(Trial<C>),
    /// The slowest case, if any ran.
    Nothing(Option<Trial<C>>),
}

impl Hunt<'_> {
    /// Tries the positions until one fails. `progress` hears of each that passes.
    pub fn first_failure<C: Case>(
        self,
        positions: Range<u64>,
        record: impl Fn(u64) -> Record<C> + Sync,
        progress: impl Fn(u64) + Sync,
    ) -> anyhow::Result<Catch<C>> {
        let (mut first, mut slowest) = (None::<Trial<C>>, None::<Trial<C>>);
        self.each(positions, record, |trial| {
            if trial.verdict() != Verdict::Pass {
                first = [first.take(), Some(trial)]
                    .into_iter()
                    .flatten()
                    .min_by_key(|trial| trial.position);
                return ControlFlow::Break(());
            }
            progress(trial.position);
            slowest = [slowest.take(), Some(trial)]
                .into_iter()
                .flatten()
                .max_by_key(|trial| trial.run.time);
            ControlFlow::Continue(())
        })?;
        Ok(first.map_or(Catch::Nothing(slowest), Catch::Failure))
    }

    /// Hands each trial to `take`, in no fixed order. After a break, later positions are dropped,
    /// but earlier ones still finish.
    pub fn each<C: Case>(
        self,
        positions: Range<u64>,
        record: impl Fn(u64) -> Record<C> + Sync,
        take: impl FnMut(Trial<C>) -> ControlFlow<()> + Send,
    ) -> anyhow::Result<()> {
        let (next, end, take) =
            (AtomicU64::new(positions.start), AtomicU64::new(positions.end), Mutex::new(take));
        let work = || {
            let mut session = self.solution.session();
            while let Ok(position) = next
                .fetch_update(Relaxed, Relaxed, |next| (next < end.load(Relaxed)).then(|| next + 1))
            {
                let record = record(position);
                let run = match session
                    .run(record.case.grids(), self.limits, &|| position >= end.load(Relaxed))
                {
                    Ok(run) => run,
                    Err(error) if error.is::<Stop>() => break,
                    Err(error) => {
                        end.store(0, Relaxed);
                        return Err(error);
                    }
                };
                if take
                    .lock()
                    .is_ok_and(|mut take| take(Trial { position, record, run }).is_break())
                {
                    end.fetch_min(position, Relaxed);
                }
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            let workers: Vec<_> = (0..self.jobs).map(|_| scope.spawn(work)).collect();
            workers.into_iter().try_for_each(|worker| {
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        })
    }
}
