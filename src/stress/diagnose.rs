//! Naming the catalogued fault that a solution behaves like, if there is exactly one.

use super::Verdict;
use super::settle::{Failure, HASTY_LIMIT};
use crate::Options;
use crate::corpus::manifest::Manifest;
use crate::corpus::subject::Subject;
use crate::fault::{Behaviour, Fault};
use crate::runner::{Ending, Limits, Overrun, Solution};
use std::time::Duration;

const SMALL_PROBES: usize = 300;
/// Corpus cases are probes too, until the solution has gone wrong like the fault this often.
const ENOUGH_MISTAKES: usize = 5;
const PROBE_LIMIT: Duration = Duration::from_secs(2);

pub fn diagnose<C: Subject>(
    solution: &Solution,
    limits: Limits,
    failure: &Failure<C>,
) -> anyhow::Result<Option<&'static Fault<C>>> {
    let limits =
        limits.hasty(if failure.verdict == Verdict::Timeout { HASTY_LIMIT } else { PROBE_LIMIT });
    let mut session = solution.session();
    let probe = |case: &C| Ok(behaviour(&session.run(case.grids(), limits, &|| false)?.ending));
    identify(&failure.record.case, behaviour(&failure.run.ending), probe)
}

/// The one fault that behaves as `seen` on the failing case, and like the solution on every probe.
fn identify<C: Subject>(
    failing: &C,
    seen: Option<Behaviour>,
    mut probe: impl FnMut(&C) -> anyhow::Result<Option<Behaviour>>,
) -> anyhow::Result<Option<&'static Fault<C>>> {
    let mut suspects: Vec<&Fault<C>> =
        C::FAULTS.iter().filter(|fault| Some((fault.run)(failing)) == seen).collect();
    let small = Options::seeded(0).sizes(*C::SIZES.start()..=10).generator::<C>()?;
    let corpus = Manifest::embedded::<C>()?.records::<C>()?;
    let mut mistakes = 0;
    for (position, record) in small.records().take(SMALL_PROBES).chain(corpus).enumerate() {
        let predictions: Vec<Behaviour> =
            suspects.iter().map(|fault| (fault.run)(&record.case)).collect();
        let Some(&first) = predictions.first() else { break };
        let is_mistake = first != Behaviour::Answers(record.expected);
        // A hang costs the whole limit, and a large case may be slow.
        let is_cheap = position < SMALL_PROBES && first != Behaviour::Hangs;
        if is_cheap
            || is_mistake && mistakes < ENOUGH_MISTAKES
            || predictions.iter().any(|&other| other != first)
        {
            let (actual, mut predictions) = (probe(&record.case)?, predictions.into_iter());
            suspects.retain(|_| predictions.next() == actual);
            mistakes += usize::from(actual != Some(Behaviour::Answers(record.expected)));
        }
    }
    Ok(suspects.first().copied().filter(|_| suspects.len() == 1))
}

fn behaviour(ending: &Ending) -> Option<Behaviour> {
    match ending {
        Ending::Answer(answer) => u32::try_from(*answer).ok().map(Behaviour::Answers),
        Ending::Crash { .. } => Some(Behaviour::Crashes),
        Ending::Overrun(Overrun::Cpu | Overrun::WallClock) => Some(Behaviour::Hangs),
        Ending::NotANumber(_) | Ending::Overrun(Overrun::Memory) => None,
    }
}

#[cfg(test)]
#[test]
fn the_probes_tell_every_fault_from_every_other() {
    use crate::fault::tests::{Witnessed, witness};
    fn check<C: Subject + Witnessed>() {
        for fault in C::FAULTS {
            let (failing, behave) = (witness(fault), |case: &C| Some((fault.run)(case)));
            let named = identify(&failing, behave(&failing), |case| Ok(behave(case))).unwrap();
            assert_eq!(named.map(|named| named.name), Some(fault.name));
        }
    }
    check::<crate::Board>();
    check::<crate::Puzzle>();
}
