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
/// Each probe that hangs costs its whole limit.
const MOST_HANGS: usize = 4;
const PROBE_LIMIT: Duration = Duration::from_secs(2);

pub fn diagnose<C: Subject>(
    solution: &Solution,
    limits: Limits,
    failure: &Failure<C>,
) -> anyhow::Result<Option<&'static Fault<C>>> {
    let fits =
        |fault: &Fault<C>, case: &C, ending: &Ending| Some((fault.run)(case)) == behaviour(ending);
    let mut suspects: Vec<&Fault<C>> = C::FAULTS
        .iter()
        .filter(|fault| fits(fault, &failure.record.case, &failure.run.ending))
        .collect();
    let limits =
        limits.hasty(if failure.verdict == Verdict::Timeout { HASTY_LIMIT } else { PROBE_LIMIT });
    let (mut session, mut hangs) = (solution.session(), 0);
    for probe in probes::<C>()? {
        if suspects.is_empty() {
            break;
        }
        let should_hang = suspects.iter().all(|fault| (fault.run)(&probe) == Behaviour::Hangs);
        hangs += usize::from(should_hang);
        if !should_hang || hangs <= MOST_HANGS {
            let run = session.run(probe.grids(), limits, &|| false)?;
            suspects.retain(|fault| fits(fault, &probe, &run.ending));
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

/// Small cases of all kinds, and for each fault the first case of the corpus that catches it.
fn probes<C: Subject>() -> anyhow::Result<Vec<C>> {
    let small = Options::seeded(0).sizes(*C::SIZES.start()..=10).generator::<C>()?;
    let mut probes: Vec<C> = small.records().take(SMALL_PROBES).map(|record| record.case).collect();
    let corpus = Manifest::embedded::<C>()?.records::<C>()?;
    for fault in C::FAULTS {
        if !probes.iter().any(|case| fault.is_caught_by(case)) {
            probes.extend(
                corpus
                    .iter()
                    .map(|record| &record.case)
                    .find(|case| fault.is_caught_by(case))
                    .cloned(),
            );
        }
    }
    Ok(probes)
}

#[cfg(test)]
#[test]
fn the_probes_tell_every_fault_from_every_other_and_from_a_right_solver() {
    fn check<C: Subject>() {
        let probes = probes::<C>().unwrap();
        let right: fn(&C) -> Behaviour = |case| Behaviour::Answers(case.solve());
        let solvers = C::FAULTS.iter().map(|fault| fault.run).chain([right]);
        let behaviours = solvers.map(|solver| probes.iter().map(solver).collect::<Vec<_>>());
        assert_eq!(crate::testing::distinct(behaviours), C::FAULTS.len() + 1);
    }
    check::<crate::Board>();
    check::<crate::Puzzle>();
}
