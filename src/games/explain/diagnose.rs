//! The catalogued fault that a solution behaves exactly like.
//!
//! The suspects are the faults that do just what the solution did on the shown case. A fault is the
//! diagnosis only if it alone agrees with every run, those that were made to tell it from the others
//! among them.

use crate::games::Game;
use crate::games::generate::recipe::default_corpus;
use crate::games::model::{Behaviour, Case, Fault};
use crate::games::plan::generators;
use crate::problem::{Cause, Experiments, Outcome, Trial, Verdict};
use anyhow::Result;

/// The largest N among the small cases that are run.
const LARGEST_SMALL: usize = 10;
/// How many of them may be run to tell the faults apart.
const DIAGNOSIS_PROBES: usize = 300;
/// The solution must have gone wrong like the fault this often.
const ENOUGH_FAILURES: usize = 3;
/// The faults are plain and slow, so suspects are sifted on cases up to this N, and on failures.
const LARGEST_COMPARED: usize = 20;

/// Whether the fault does on the trial's case just what the solution did.
pub fn agrees<C: Case>(fault: &Fault<C>, trial: &Trial) -> bool {
    is_alike((fault.run)(trial.case.game::<C>()), &trial.run.outcome)
}

pub fn is_alike(behaviour: Behaviour, outcome: &Outcome) -> bool {
    match (behaviour, outcome) {
        (Behaviour::Answers(own), _) => outcome.number() == Some(own.into()),
        (Behaviour::Crashes, Outcome::Crash(crash)) => reads_outside(crash.cause),
        (Behaviour::Hangs, Outcome::Timeout | Outcome::Stalled) => true,
        _ => false,
    }
}

/// Whether a crash comes of reading what is not there, as all those of the catalogue do.
pub fn reads_outside(cause: Cause) -> bool {
    use Cause::{BadAddress, BoundsCheck, Empty, Index, Nothing};
    matches!(cause, Index | BoundsCheck | BadAddress | Nothing | Empty)
}

pub fn is_worth_comparing(trial: &&Trial) -> bool {
    trial.case.size() <= LARGEST_COMPARED || trial.verdict != Verdict::Pass
}

fn has_enough_failures(trials: &[Trial]) -> bool {
    trials.iter().filter(|trial| trial.verdict != Verdict::Pass).count() >= ENOUGH_FAILURES
}

/// Runs cases that tell the suspects apart, and returns the one that is left.
pub fn exact_match<C: Case>(
    game: &Game<C>,
    experiments: &mut dyn Experiments,
    shown: &Trial,
) -> Result<Option<&'static Fault<C>>> {
    let mut suspects: Vec<&Fault<C>> =
        C::FAULTS.iter().filter(|fault| agrees(fault, shown)).collect();
    for trial in experiments.trials().iter().filter(is_worth_comparing) {
        suspects.retain(|fault| agrees(fault, trial));
    }

    let generators = generators::<C>(0, *C::SIZES.start()..=LARGEST_SMALL.min(*C::SIZES.end()));
    let small =
        generators.iter().cycle().zip(0..).map(|(generator, index)| generator.case(index).0);
    let large = std::iter::once_with(default_corpus).flatten().map(|record| record.case);
    for (number, case) in small.take(DIAGNOSIS_PROBES).chain(large).enumerate() {
        if experiments.is_out_of_time() {
            return Ok(None);
        }
        let predictions: Vec<Behaviour> = suspects.iter().map(|it| (it.run)(&case)).collect();
        let Some(&first) = predictions.first() else { break };
        // A hang costs the whole limit, and a large case may be slow.
        let is_cheap = number < DIAGNOSIS_PROBES && first != Behaviour::Hangs;
        let adds_a_failure = !has_enough_failures(experiments.trials())
            && first != Behaviour::Answers((game.solver)(&case));
        let tells_apart = predictions.iter().any(|&other| other != first);
        if (is_cheap || adds_a_failure || tells_apart)
            && let Some(trial) = experiments.play(&case)?
        {
            suspects.retain(|fault| agrees(fault, trial));
        }
    }

    Ok(if let [only] = suspects[..] { Some(only) } else { None })
}

pub fn agrees_with_all<C: Case>(fault: &Fault<C>, trials: &[Trial]) -> bool {
    has_enough_failures(trials) && trials.iter().all(|trial| agrees(fault, trial))
}
