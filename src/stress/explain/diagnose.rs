//! Names from the catalogue of faults, where the evidence bears them out.
//!
//! The suspects are the faults that do just what the solution did on the shown case. A fault is the
//! diagnosis only if it alone agrees with every run, those that were made to tell it from the others
//! among them. A fault that fails on many of the same cases, but not on all, is a resemblance.

use crate::generate::manifest::default_corpus;
use crate::model::{Behaviour, Case, Fault};
use crate::stress::lab::Lab;
use crate::stress::plan::generators;
use crate::stress::{Executor, Trial, Verdict};

/// How many small cases may be probes, and the largest N among them.
const SMALL_PROBES: usize = 300;
const LARGEST_SMALL: usize = 10;
/// The solution must have gone wrong like the fault this often.
const ENOUGH_MISTAKES: usize = 3;

/// A resemblance must agree on this share of the cases on which it or the solution fails.
const LEAST_LIKENESS: f64 = 0.6;
const MOST_RESEMBLANCES: usize = 3;
/// The faults are plain and slow, so they are compared on cases up to this N, and on failures.
const LARGEST_COMPARED: usize = 20;

pub fn agrees<C: Case>(fault: &Fault<C>, trial: &Trial<C>) -> bool {
    Some((fault.run)(&trial.record.case)) == trial.run.outcome.behaviour()
}

fn is_compared<C: Case>(trial: &&Trial<C>) -> bool {
    trial.record.case.size() <= LARGEST_COMPARED || trial.verdict() != Verdict::Pass
}

pub fn exact_match<C: Case, E: Executor<C>>(
    lab: &mut Lab<'_, C, E>,
    shown: &Trial<C>,
) -> Result<Option<&'static str>, E::Error> {
    let fits_all = |fault: &&Fault<C>| {
        agrees(fault, shown) && lab.trials().iter().filter(is_compared).all(|it| agrees(fault, it))
    };
    let mut suspects: Vec<&Fault<C>> = C::FAULTS.iter().filter(fits_all).collect();
    let mistakes = |lab: &Lab<'_, C, E>| {
        lab.trials().iter().filter(|it| it.verdict() != Verdict::Pass).count()
    };

    let strategies = generators::<C>(0, *C::SIZES.start()..=LARGEST_SMALL.min(*C::SIZES.end()));
    let small = strategies.iter().cycle().zip(0..).map(|(strategy, index)| strategy.record(index));
    let large = std::iter::once_with(default_corpus).flatten();
    for (position, record) in small.take(SMALL_PROBES).chain(large).enumerate() {
        let predictions: Vec<Behaviour> =
            suspects.iter().map(|it| (it.run)(&record.case)).collect();
        let Some(&first) = predictions.first() else { break };
        // A hang costs the whole limit, and a large case may be slow.
        let is_cheap = position < SMALL_PROBES && first != Behaviour::Hangs;
        let adds_evidence =
            first != Behaviour::Answers(record.expected) && mistakes(lab) < ENOUGH_MISTAKES;
        let tells_apart = predictions.iter().any(|&other| other != first);
        if (is_cheap || adds_evidence || tells_apart)
            && let Some(trial) = lab.try_case(&record.case)?
        {
            suspects.retain(|fault| agrees(fault, trial));
        }
    }
    Ok(match suspects[..] {
        [only]
            if mistakes(lab) >= ENOUGH_MISTAKES
                && lab.trials().iter().all(|it| agrees(only, it)) =>
        {
            Some(only.name)
        }
        _ => None,
    })
}

/// The likest first. The trials are those that no other bug accounts for.
pub fn resemblances<C: Case>(trials: &[&Trial<C>], shown: &Trial<C>) -> Vec<&'static str> {
    let likeness = |fault: &Fault<C>| {
        let (mut both, mut either) = (0, 0);
        for trial in trials.iter().copied().filter(is_compared) {
            let (ours, theirs) =
                (fault.is_caught_by(&trial.record.case), trial.verdict() != Verdict::Pass);
            both += usize::from(ours && theirs);
            either += usize::from(ours || theirs);
        }
        if both >= ENOUGH_MISTAKES { both as f64 / either as f64 } else { 0.0 }
    };
    let suspects = C::FAULTS.iter().filter(|fault| agrees(fault, shown));
    let mut ranked: Vec<(f64, &str)> =
        suspects.map(|fault| (likeness(fault), fault.name)).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    // One that is far less alike than the best would only mislead.
    let least = ranked.first().map_or(0.0, |best| best.0 * 0.9).max(LEAST_LIKENESS);
    ranked.into_iter().filter(|it| it.0 >= least).take(MOST_RESEMBLANCES).map(|it| it.1).collect()
}
