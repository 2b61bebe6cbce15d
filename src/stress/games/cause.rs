//! The cause of a failure in a game.
//!
//! Real files have two bugs, or a variant of a known one, so no catalogue can name them all. Instead the
//! failing case is changed one step at a time until the solution is right (the [`contrast`]), and fresh
//! cases show what all its failures have in common (the [`circumstances`]). Both need nothing but verdicts,
//! so they work for any language. A name from the catalogue ([`diagnose`]) is added where it fits.

use super::theory::Theory;
use super::{GameExperiments, another_bug, circumstances, contrast, diagnose};
use crate::model::Case;
use crate::stress::budgets::{self, ForCause};
use crate::stress::{Executor, Explanation, Trial, Verdict};

pub fn find<C: Case, E: Executor<C>>(
    experiments: &mut GameExperiments<'_, C, E>,
    shown: &Trial<C>,
) -> Result<Explanation<C>, E::Error> {
    // First all the experiments run, so that each conclusion can rest on all of them.
    let budget = budget_for(shown);
    experiments.set_budget(budget.contrast);
    let passing_changes = contrast::passing_changes(experiments, shown)?;
    experiments.set_budget(budget.circumstances);
    let mut evidence = circumstances::probe(experiments, &shown.record.case)?;
    experiments.set_budget(budget.diagnosis);
    let diagnosis = diagnose::exact_match(experiments, shown)?;

    let trials = experiments.trials();
    evidence.catch_up(trials);
    let theory = Theory::best(&evidence);
    let mut explanation = Explanation {
        contrast: contrast::nearest(passing_changes, &shown.record, &theory, &evidence),
        circumstances: theory.circumstances(&evidence),
        ..Explanation::default()
    };

    // A fault that agrees with every run leaves no room for a resemblance or a second bug.
    if let Some(fault) = diagnosis {
        explanation.diagnosis = Some(fault.name);
        explanation.fault = Some(fault.description());
        return Ok(explanation);
    }
    let of_this_bug: Vec<_> = theory.rows(&evidence).map(|row| &trials[row.trial]).collect();
    let similar = diagnose::resemblances(&of_this_bug, shown);
    let closest = similar.first().copied();
    explanation.resembles = similar.iter().map(|fault| fault.name).collect();
    explanation.fault = closest.map(|fault| fault.description());
    explanation.another_bug =
        another_bug::find(trials, shown.verdict(), &theory, &evidence, closest);
    Ok(explanation)
}

fn budget_for<C: Case>(shown: &Trial<C>) -> ForCause {
    if shown.verdict() == Verdict::Timeout {
        budgets::CAUSE_OF_TIMEOUT
    } else if shown.run.time < budgets::TOO_SLOW_TO_PROBE {
        budgets::CAUSE
    } else {
        budgets::NO_TIME
    }
}
