//! Names from the catalogue of faults, where the evidence bears them out.
//!
//! The suspects are the faults that do just what the solution did on the shown case. A fault is the
//! diagnosis only if it alone agrees with every run, those that were made to tell it from the others
//! among them. A fault that fails on many of the same cases, but not on all, is a resemblance.

use super::GameExperiments;
use super::plan::generators;
use crate::generate::manifest::default_corpus;
use crate::model::{Behaviour, Case, Fault};
use crate::stress::{Cause, Executor, Outcome, Trial, Verdict, budgets};

/// The largest N among the small cases that are run.
const LARGEST_SMALL: usize = 10;
/// The solution must have gone wrong like the fault this often.
const ENOUGH_FAILURES: usize = 3;

/// A resemblance must agree on this share of the cases on which it or the solution fails.
const LEAST_SIMILARITY: f64 = 0.6;
/// One that has less than this share of the best one's similarity would only mislead.
const LEAST_OF_THE_BEST: f64 = 0.9;
const MOST_RESEMBLANCES: usize = 3;
/// The faults are plain and slow, so they are compared on cases up to this N, and on failures.
const LARGEST_COMPARED: usize = 20;

/// Whether the fault does on the trial's case just what the solution did.
pub fn agrees<C: Case>(fault: &Fault<C>, trial: &Trial<C>) -> bool {
    match ((fault.run)(&trial.record.case), &trial.run.outcome) {
        (Behaviour::Answers(own), &Outcome::Answer(answer)) => i64::from(own) == answer,
        // The catalogue's crashes all read what is not there.
        (Behaviour::Crashes, Outcome::Crash(crash)) => {
            use Cause::{BadAddress, BoundsCheck, Empty, Index, Nothing};
            matches!(crash.cause, Index | BoundsCheck | BadAddress | Nothing | Empty)
        }
        (Behaviour::Hangs, Outcome::Timeout | Outcome::Stalled) => true,
        _ => false,
    }
}

fn is_worth_comparing<C: Case>(trial: &&Trial<C>) -> bool {
    trial.record.case.size() <= LARGEST_COMPARED || trial.verdict() != Verdict::Pass
}

fn has_enough_failures<C: Case>(trials: &[Trial<C>]) -> bool {
    trials.iter().filter(|trial| trial.verdict() != Verdict::Pass).count() >= ENOUGH_FAILURES
}

/// Runs cases that tell the suspects apart, and returns the one that is left.
pub fn exact_match<C: Case, E: Executor<C>>(
    experiments: &mut GameExperiments<'_, C, E>,
    shown: &Trial<C>,
) -> Result<Option<&'static Fault<C>>, E::Error> {
    let mut suspects: Vec<&Fault<C>> =
        C::FAULTS.iter().filter(|fault| agrees(fault, shown)).collect();
    for trial in experiments.trials().iter().filter(is_worth_comparing) {
        suspects.retain(|fault| agrees(fault, trial));
    }

    let generators = generators::<C>(0, *C::SIZES.start()..=LARGEST_SMALL.min(*C::SIZES.end()));
    let small =
        generators.iter().cycle().zip(0..).map(|(generator, index)| generator.record(index));
    let large = std::iter::once_with(default_corpus).flatten();
    for (number, record) in small.take(budgets::DIAGNOSIS_PROBES).chain(large).enumerate() {
        let predictions: Vec<Behaviour> =
            suspects.iter().map(|it| (it.run)(&record.case)).collect();
        let Some(&first) = predictions.first() else { break };
        // A hang costs the whole limit, and a large case may be slow.
        let is_cheap = number < budgets::DIAGNOSIS_PROBES && first != Behaviour::Hangs;
        let adds_a_failure = first != Behaviour::Answers(record.expected)
            && !has_enough_failures(experiments.trials());
        let tells_apart = predictions.iter().any(|&other| other != first);
        if (is_cheap || adds_a_failure || tells_apart)
            && let Some(trial) = experiments.run(&record.case)?
        {
            suspects.retain(|fault| agrees(fault, trial));
        }
    }

    let [only] = suspects[..] else { return Ok(None) };
    let trials = experiments.trials();
    let is_borne_out =
        has_enough_failures(trials) && trials.iter().all(|trial| agrees(only, trial));
    Ok(is_borne_out.then_some(only))
}

/// The most similar first. The trials are those that no other bug accounts for.
pub fn resemblances<C: Case>(trials: &[&Trial<C>], shown: &Trial<C>) -> Vec<&'static Fault<C>> {
    let suspects = C::FAULTS.iter().filter(|fault| agrees(fault, shown));
    let mut ranked: Vec<_> = suspects.map(|fault| (similarity(fault, trials), fault)).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let best = ranked.first().map_or(0.0, |&(similarity, _)| similarity);
    ranked.retain(|&(similarity, _)| similarity >= LEAST_SIMILARITY.max(best * LEAST_OF_THE_BEST));
    ranked.into_iter().take(MOST_RESEMBLANCES).map(|(_, fault)| fault).collect()
}

/// Of the cases on which the fault or the solution fails, the share on which both do.
fn similarity<C: Case>(fault: &Fault<C>, trials: &[&Trial<C>]) -> f64 {
    let mut both = 0;
    let mut either = 0;
    for trial in trials.iter().copied().filter(is_worth_comparing) {
        let fault_fails = fault.is_caught_by(&trial.record.case);
        let solution_fails = trial.verdict() != Verdict::Pass;
        both += usize::from(fault_fails && solution_fails);
        either += usize::from(fault_fails || solution_fails);
    }
    if both >= ENOUGH_FAILURES { both as f64 / either as f64 } else { 0.0 }
}
