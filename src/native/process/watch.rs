//! Waiting for a process while holding it to its limits.
//!
//! The limit is on CPU time, so a busy machine cannot turn a right solution into a slow one. The wall
//! clock only ends a process that does next to no work.

use super::{Event, Worker};
use crate::native::interrupt;
use crate::stress::{Outcome, RunOptions};
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// Most cases end sooner, and are never measured from outside.
const FIRST_LOOK: Duration = Duration::from_millis(15);
const LOOK_INTERVAL: Duration = Duration::from_millis(40);

/// A process that has had less than one part in this many of a core is waiting, not working.
const IDLE_SHARE: u32 = 20;

/// Such a process gets this much more wall-clock time than its CPU limit, and at least so much.
const IDLE_EXTRA: Duration = Duration::from_secs(1);
const LEAST_IDLE: Duration = Duration::from_secs(3);

/// Says whether the result is no longer wanted.
pub type Cancel<'a> = &'a dyn Fn() -> bool;

/// Nobody sees this error, since nobody waits for the result.
#[derive(Debug, thiserror::Error)]
#[error("cancelled")]
struct Cancelled;

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    /// The wall-clock time for a process that hardly computes, such as one that sleeps.
    idle: Duration,
}

impl Limits {
    pub fn patient(cpu: Duration) -> Self {
        Self { cpu, idle: (cpu + IDLE_EXTRA).max(LEAST_IDLE) }
    }

    pub fn of(options: RunOptions) -> Self {
        let cpu = options.time_limit;
        if options.is_hasty { Self { cpu, idle: cpu } } else { Self::patient(cpu) }
    }
}

impl Worker {
    /// The program's next event, or the limit that it breaks first. `allowance` is memory that its runtime
    /// may use beyond the limit.
    pub fn wait(
        &mut self,
        limits: Limits,
        allowance: u64,
        cancel: Cancel<'_>,
    ) -> anyhow::Result<Event> {
        let (start, mut patience) = (Instant::now(), FIRST_LOOK);
        // Each process's CPU time when the case began, or nearly, and when it was last seen.
        let mut cpu_times: HashMap<u32, (Duration, Duration)> = HashMap::new();
        loop {
            interrupt::check()?;
            if let Some(Ok(event)) =
                self.process.as_ref().map(|process| process.events.recv_timeout(patience))
            {
                return Ok(event);
            }
            anyhow::ensure!(!cancel(), Cancelled);
            patience = LOOK_INTERVAL;
            let usages = self.group.usage();
            for usage in &usages {
                let before =
                    if self.residents.contains(&usage.pid) { usage.cpu } else { Duration::ZERO };
                cpu_times.entry(usage.pid).or_insert((before, before)).1 = usage.cpu;
            }
            let cpu: Duration =
                cpu_times.values().map(|&(before, now)| now.saturating_sub(before)).sum();
            if usages.iter().map(|usage| usage.bytes).sum::<u64>() > self.memory + allowance {
                return Ok(Event::Overrun(Outcome::OutOfMemory));
            } else if cpu > limits.cpu {
                return Ok(Event::Overrun(Outcome::Timeout));
            } else if start.elapsed() > limits.idle.max(cpu * IDLE_SHARE) {
                return Ok(Event::Overrun(Outcome::Stalled));
            }
        }
    }
}
