//! A solution that gives the expected answers, and that may be slow or wrong.
//!
//! It runs as any solution does. Once it has been too slow for a case, it is not asked about another that is
//! as large and has as large numbers.

use super::types::in_floats;
use crate::stress::call::Call;
use crate::stress::drivers::{Extent, Scalar};
use crate::stress::{Outcome, Run, RunOptions};
use serde_json::Value;
use std::time::Duration;

/// A problem file's own reference is too slow for a case if it takes the first of these, and the second for
/// each value, beyond what it needs for any case. It is stopped at so many times that.
const QUICK: Duration = Duration::from_millis(50);
const QUICK_PER_VALUE: Duration = Duration::from_micros(10);
const STOPPED_AT: u32 = 4;

/// How much time a reference gets for one case.
#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    /// The case is one of many.
    Little,
    /// The case is the user's own, or an example.
    Full,
}

pub enum Answer {
    Value(Value),
    TooSlow,
    /// It has crashed, or returned something that is no value.
    Failed(Run),
}

type RunCase<'a, E> = dyn FnMut(&Call, RunOptions) -> Result<Run, E> + 'a;

pub struct Reference<'a, E> {
    pub(super) name: String,
    run: Box<RunCase<'a, E>>,
    time_limit: Duration,
    /// A solution that the judge has accepted always gets the whole limit.
    pub(super) is_brute_force: bool,
    too_slow: Vec<Extent>,
    /// Its shortest time so far, which is long if it first builds a table.
    fastest: Option<Duration>,
}

impl<'a, E> Reference<'a, E> {
    pub fn new(
        name: String,
        time_limit: Duration,
        run: impl FnMut(&Call, RunOptions) -> Result<Run, E> + 'a,
    ) -> Self {
        let run = Box::new(run);
        Self { name, run, time_limit, is_brute_force: false, too_slow: Vec::new(), fastest: None }
    }

    pub(super) fn answer(&mut self, call: &Call, patience: Patience) -> Result<Answer, E> {
        let Extent { size, bits } = call.extent;
        let is_hopeless = self.too_slow.iter().any(|slow| size >= slow.size && bits >= slow.bits);
        if is_hopeless && patience == Patience::Little {
            return Ok(Answer::TooSlow);
        }
        let quick = QUICK + QUICK_PER_VALUE * size as u32 + 2 * self.fastest.unwrap_or_default();
        let is_hurried = self.is_brute_force && patience == Patience::Little;
        let limit =
            if is_hurried { self.time_limit.min(quick * STOPPED_AT) } else { self.time_limit };
        let mut run = (self.run)(call, RunOptions::within(limit))?;
        // One stall of the machine must not rule out all larger cases. Only a small case is cheap to run again.
        let is_small = quick < 2 * QUICK;
        if is_hurried && is_small && self.too_slow.is_empty() && run.time > quick {
            run = (self.run)(call, RunOptions::within(limit))?;
        }
        if matches!(run.outcome, Outcome::Timeout | Outcome::Stalled | Outcome::OutOfMemory) {
            self.too_slow.push(Extent { size: size * 3 / 4, bits: bits.saturating_sub(1) });
            return Ok(Answer::TooSlow);
        } else if is_hurried && run.time > quick {
            self.too_slow.push(call.extent);
        }
        self.fastest = Some(self.fastest.map_or(run.time, |it| it.min(run.time)));
        // A whole number of over 64 bits would be rounded to a float.
        let is_rounded =
            matches!(&run.outcome, Outcome::HugeAnswer(it) if !it.contains(['.', 'e', 'E']));
        let value = run.outcome.value().filter(|_| !is_rounded);
        // Some languages write the float 2.0 as `2`.
        let value = if run.declared == Some(Scalar::Float) { value.map(in_floats) } else { value };
        let value = value.filter(|value| Call::new(std::slice::from_ref(value)).is_ok());
        Ok(value.map_or(Answer::Failed(run), Answer::Value))
    }
}
