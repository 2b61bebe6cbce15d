//! How the time of a slow solution grows with N.
//!
//! The case that timed out is cut down to ever larger corners of itself, so that all the cases that are
//! timed are equally crowded.

use crate::generate::edits;
use crate::model::{Case, Record};
use crate::stress::lab::Lab;
use crate::stress::{Executor, Outcome, RunOptions, Trial, Verdict};
use std::time::Duration;

/// A solution that fails on a case this small hangs, whatever else it does.
const TINY: usize = 8;
/// A run that is this many times quicker than the limit cannot be a step towards it.
const FAR_QUICKER: u32 = 100;

/// Shorter times are mostly noise, and the measuring ends with the first longer one.
const SHORTEST: Duration = Duration::from_millis(2);
const LONG_ENOUGH: Duration = Duration::from_millis(300);
const LIMIT: Duration = Duration::from_secs(3);

/// The times of a solution on cases of growing size.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Growth {
    /// Each N with its time, from the smallest.
    pub times: Vec<(usize, Duration)>,
    /// On how many cases it finished, and how many of its answers were wrong.
    pub finished: usize,
    /// See [`Self::finished`].
    pub wrong: usize,
}

impl Growth {
    /// The k of a time that grows as N^k, from the first and the last of the times.
    pub fn exponent(&self) -> Option<f64> {
        let [(small, short), .., (large, long)] = self.times[..] else { return None };
        Some(long.div_duration_f64(short).ln() / (large as f64 / small as f64).ln())
    }
}

/// Whether the timeout looks like too much work, and not like a loop that never ends.
pub fn is_merely_slow<C: Case, E: Executor<C>>(lab: &Lab<'_, C, E>, shown: &Trial<C>) -> bool {
    let (case, quick) = (&shown.record.case, lab.options.time_limit / FAR_QUICKER);
    let is_as_large =
        |other: &C| other.size() + 1 >= case.size() && other.piece_count() >= case.piece_count();
    let is_as_large_but_quick = |it: &Trial<C>| {
        it.verdict() == Verdict::Pass && it.run.time < quick && is_as_large(&it.record.case)
    };
    shown.run.outcome == Outcome::Timeout
        && case.size() > TINY
        && !lab.trials().iter().any(is_as_large_but_quick)
}

/// The growth, and the case that took longest if that was long enough to be sampled.
pub fn measure<C: Case, E: Executor<C>>(
    lab: &mut Lab<'_, C, E>,
    slow: &C,
) -> Result<(Growth, Option<C>), E::Error> {
    let (mut times, mut longest) = (Vec::new(), None);
    let options = RunOptions::within(LIMIT.min(lab.options.time_limit));
    let sizes = std::iter::successors(Some(TINY - 2), |size| Some(size * 4 / 3));
    for size in sizes.take_while(|&size| size < slow.size()) {
        let Some(case) = edits::mend::<C>(slow.parts().with(|parts| parts.side = size)) else {
            continue;
        };
        let run = lab.executor.run(&case, options)?;
        if !run.outcome.has_returned() {
            break;
        }
        let time = run.time;
        lab.note(Trial { record: Record::of(case.clone()), run });
        times.extend((time >= SHORTEST).then_some((size, time)));
        if time >= LONG_ENOUGH {
            longest = Some(case);
            break;
        }
    }
    let finished = lab.trials().iter().filter(|trial| trial.run.outcome.has_returned());
    let wrong = finished.clone().filter(|trial| trial.verdict() != Verdict::Pass).count();
    Ok((Growth { times, finished: finished.count(), wrong }, longest))
}
