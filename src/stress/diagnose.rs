//! Naming the catalogued fault that a solution behaves like.
//!
//! The suspects are the faults that do just what the solution did on the failing case. Each probe
//! then clears those that behave otherwise. A name is given only if exactly one suspect is left.

use super::confirm::HASTY_LIMIT;
use super::plan::generators;
use super::{Executor, RunOptions, Trial, Verdict};
use crate::generate::manifest::default_corpus;
use crate::model::{Behaviour, Case, Fault};
use std::time::Duration;

/// How many small cases are probes, and the largest N among them.
const SMALL_PROBES: usize = 300;
const LARGEST_SMALL: usize = 10;
/// Corpus cases are probes too, until the solution has gone wrong like the fault this often.
const ENOUGH_MISTAKES: usize = 5;
const PROBE_LIMIT: Duration = Duration::from_secs(2);

/// The one fault that behaves like the solution on the failing case and on every probe.
pub fn diagnose<C: Case, E: Executor<C>>(
    executor: &mut E,
    options: RunOptions,
    failed: &Trial<C>,
) -> Result<Option<&'static str>, E::Error> {
    let options =
        options.hasty(if failed.verdict() == Verdict::Timeout { HASTY_LIMIT } else { PROBE_LIMIT });
    let seen = failed.run.outcome.behaviour();
    let mut suspects: Vec<&Fault<C>> =
        C::FAULTS.iter().filter(|fault| Some((fault.run)(&failed.record.case)) == seen).collect();

    let strategies = generators::<C>(0, *C::SIZES.start()..=LARGEST_SMALL.min(*C::SIZES.end()));
    let small = strategies.iter().cycle().zip(0..).map(|(strategy, index)| strategy.record(index));
    let mut mistakes = 0;
    for (position, record) in small.take(SMALL_PROBES).chain(default_corpus()).enumerate() {
        let predictions: Vec<Behaviour> =
            suspects.iter().map(|fault| (fault.run)(&record.case)).collect();
        let Some(&first) = predictions.first() else { break };
        let right = Behaviour::Answers(record.expected);
        // A hang costs the whole limit, and a large case may be slow.
        let is_cheap = position < SMALL_PROBES && first != Behaviour::Hangs;
        let adds_evidence = first != right && mistakes < ENOUGH_MISTAKES;
        let tells_apart = predictions.iter().any(|&other| other != first);
        if is_cheap || adds_evidence || tells_apart {
            let actual = executor.run(&record.case, options)?.outcome.behaviour();
            let mut predictions = predictions.into_iter();
            suspects.retain(|_| predictions.next() == actual);
            mistakes += usize::from(actual != Some(right));
        }
    }
    Ok(match suspects[..] {
        [only] => Some(only.name),
        _ => None,
    })
}
