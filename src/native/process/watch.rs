//! Waiting for a process while holding it to its limits.
//!
//! The limit is on CPU time, so a busy machine cannot turn a right solution into a slow one. The wall
//! clock ends a process that does next to no work. It also excuses one whose runtime compiles or
//! collects garbage on other cores: a run is as long as the lesser of the two times.

use super::{Event, Worker};
use crate::messages::message;
use crate::native::{interrupt, os};
use crate::problem::{Outcome, Run};
use crate::search::RunOptions;
use std::collections::HashMap;
use std::sync::atomic::Ordering;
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
pub struct ProcessLimits {
    pub cpu: Duration,
    /// The wall-clock time for a process that hardly computes, such as one that sleeps.
    idle: Duration,
}

impl ProcessLimits {
    pub fn patient(cpu: Duration) -> Self {
        Self { cpu, idle: (cpu + IDLE_EXTRA).max(LEAST_IDLE) }
    }

    /// For a tool or a runtime that starts. One that is refused its address space may just hang.
    pub fn for_start(cpu: Duration) -> Self {
        match os::address_space_limit() {
            Some(_) => Self { cpu, idle: LEAST_IDLE },
            None => Self::patient(cpu),
        }
    }

    pub fn of(options: RunOptions) -> Self {
        let cpu = options.time_limit;
        if options.is_hasty { Self { cpu, idle: cpu } } else { Self::patient(cpu) }
    }
}

/// What a program has used since one case began.
pub struct Watch {
    limits: ProcessLimits,
    /// Memory that its runtime may use beyond the limit.
    allowance: u64,
    start: Instant,
    next_look: Instant,
    /// Each process's CPU time when the case began, or nearly, and when it was last seen.
    cpu_times: HashMap<u32, (Duration, Duration)>,
}

impl Watch {
    pub fn new(limits: ProcessLimits, allowance: u64) -> Self {
        let start = Instant::now();
        Self { limits, allowance, start, next_look: start + FIRST_LOOK, cpu_times: HashMap::new() }
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// For a program that has not told its own CPU time: the most that it may have had, given the last look. One that
    /// has waited is charged the whole wait.
    pub fn run_that_ends(&self, outcome: Outcome) -> Run {
        let seen: Duration =
            self.cpu_times.values().map(|&(before, now)| now.saturating_sub(before)).sum();
        let most = if outcome == Outcome::Stalled { Duration::MAX } else { seen + LOOK_INTERVAL };
        Run { time: self.elapsed().min(most), ..outcome.into() }
    }
}

impl Worker {
    /// The program's next event, or the limit that it breaks first.
    pub fn wait(&mut self, watch: &mut Watch, cancel: Cancel<'_>) -> anyhow::Result<Event> {
        let Watch { limits, allowance, start, .. } = *watch;
        let next_look = &mut watch.next_look;
        let cpu_times = &mut watch.cpu_times;
        loop {
            interrupt::check()?;
            let wait = next_look.checked_duration_since(Instant::now());
            let process = self.process.as_ref().zip(wait);
            if let Some(Ok(event)) = process.map(|(it, wait)| it.events.recv_timeout(wait)) {
                return Ok(event);
            }
            anyhow::ensure!(!cancel(), Cancelled);
            let is_lost = self.process.as_ref().is_some_and(|it| it.is_lost.load(Ordering::SeqCst));
            anyhow::ensure!(!is_lost, message!("stopped-from-outside"));
            *next_look = Instant::now() + LOOK_INTERVAL;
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
            } else if self.has_printed_too_much() {
                return Ok(Event::Overrun(self.output()?));
            } else if cpu.min(start.elapsed()) > limits.cpu {
                return Ok(Event::Overrun(Outcome::Timeout));
            } else if start.elapsed() > limits.idle.max(cpu * IDLE_SHARE) {
                return Ok(Event::Overrun(Outcome::Stalled));
            }
        }
    }
}
