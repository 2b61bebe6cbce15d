//! The known mistake that a solution behaves exactly like.
//!
//! The suspects give the solution's wrong answer on the shown case. One is the diagnosis only if it alone agrees with
//! every run, those that were made to refute it among them.

use super::Opened;
use super::definition::Trap;
use crate::draws::cookbook::{SMALL, TINY};
use crate::problem::{Experiments, Trial, Verdict, is_same};
use anyhow::Result;

/// So many cases are run on which a suspect is wrong, if the small cases have them.
const PROBES: usize = 30;
/// The solution must have gone wrong like the suspect this often.
const ENOUGH_FAILURES: usize = 3;
/// A larger case that has passed is not worth a suspect's time.
const LARGEST_COMPARED: usize = 2000;

/// Its place among the problem's traps.
pub fn exact_match(
    problem: &Opened,
    experiments: &mut dyn Experiments,
    shown: &Trial,
) -> Result<Option<usize>> {
    let mut suspects = Vec::from_iter(problem.built_in.traps.iter().enumerate());
    suspects.retain(|(_, trap)| agrees(trap, shown));
    let (roller, mut probes) = (problem.roller(), 0);
    for position in TINY..TINY + SMALL {
        if suspects.is_empty() || probes == PROBES || experiments.is_out_of_time() {
            break;
        }
        let case = problem.solved(roller.cooked(&roller.steering.recipe(0, position)));
        let is_wrong = |trap: &Trap| Some(&(trap.solve)(&case.arguments())) != case.expected();
        if suspects.iter().any(|(_, trap)| is_wrong(trap))
            && let Some(trial) = experiments.run(&case)?
        {
            suspects.retain(|(_, trap)| agrees(trap, trial));
            probes += 1;
        }
    }

    let trials = experiments.trials();
    let compared =
        trials.iter().filter(|it| it.case.size() <= LARGEST_COMPARED || !it.has_passed());
    suspects.retain(|(_, trap)| compared.clone().all(|trial| agrees(trap, trial)));
    let failures = trials.iter().filter(|it| it.verdict != Verdict::Pass).count();
    Ok(match suspects[..] {
        [(only, _)] if failures >= ENOUGH_FAILURES => Some(only),
        _ => None,
    })
}

fn agrees(trap: &Trap, trial: &Trial) -> bool {
    let answer = trial.run.outcome.value();
    answer.is_some_and(|it| is_same(&it, &(trap.solve)(&trial.case.arguments())))
}
