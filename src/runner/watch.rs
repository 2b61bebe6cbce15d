//! Waiting for a process while holding it to its limits.

use super::process::{Event, Worker};
use crate::interrupt;
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// Most cases end sooner, and are never measured from outside.
const FIRST_LOOK: Duration = Duration::from_millis(15);
const LOOK_INTERVAL: Duration = Duration::from_millis(40);

/// A process that has had less than one part in this many of a core is waiting, not working.
const IDLE_SHARE: u32 = 20;

/// Says whether the result is no longer wanted.
pub type Cancel<'a> = &'a dyn Fn() -> bool;

#[derive(Debug, thiserror::Error)]
#[error("the run was cancelled")]
pub struct Stop;

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    /// The wall-clock time for a process that hardly computes, such as one that sleeps.
    idle: Duration,
}

impl Limits {
    pub fn new(cpu: Duration) -> Self {
        Self { cpu, idle: (cpu + Duration::from_secs(1)).max(Duration::from_secs(3)) }
    }

    /// For trials whose result is checked again under the real limits.
    pub fn hasty(self, time: Duration) -> Self {
        Self { cpu: self.cpu.min(time), idle: self.idle.min(time) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overrun {
    Cpu,
    WallClock,
    Memory,
}

impl Worker {
    /// The program's next event, unless it first overruns. `allowance` is memory that its runtime
    /// may use beyond the limit.
    pub fn wait(
        &mut self,
        limits: Limits,
        allowance: u64,
        cancel: Cancel<'_>,
    ) -> anyhow::Result<Result<Event, Overrun>> {
        let (start, mut patience) = (Instant::now(), FIRST_LOOK);
        // Each process's CPU time when the case began, or nearly, and when it was last seen.
        let mut cpu_times: HashMap<u32, (Duration, Duration)> = HashMap::new();
        loop {
            interrupt::check()?;
            if let Some(Ok(event)) =
                self.process.as_ref().map(|process| process.events.recv_timeout(patience))
            {
                return Ok(Ok(event));
            }
            anyhow::ensure!(!cancel(), Stop);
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
                return Ok(Err(Overrun::Memory));
            } else if cpu > limits.cpu {
                return Ok(Err(Overrun::Cpu));
            } else if start.elapsed() > limits.idle.max(cpu * IDLE_SHARE) {
                return Ok(Err(Overrun::WallClock));
            }
        }
    }
}
