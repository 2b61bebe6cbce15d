//! The cause of a failure in a game.
//!
//! Real files have two bugs, or a variant of a known one, so no catalogue can name them all. Each step here
//! needs nothing but the solution's results, and so works for any language:
//!
//! - [`contrast`] changes the failing case one step at a time until the solution is right.
//! - [`culprit`] takes out one piece at a time, to see which is miscounted.
//! - [`sweep`] tries each shape by itself.
//! - [`circumstances`] looks for what the failures depend on, and tests that by changing failing cases.
//! - [`diagnose`] and [`resemblance`] compare the solution with the catalogue of faults.

use super::circumstances::Findings;
use super::{GameExperiments, circumstances, contrast, culprit, diagnose, resemblance, sweep};
use crate::games::model::Case;
use crate::messages::message;
use crate::stress::{AnotherBug, Executor, Explanation, Trial, Verdict};

pub fn find<C: Case, E: Executor<C>>(
    experiments: &mut GameExperiments<'_, C, E>,
    shown: &Trial<C>,
) -> Result<Explanation<C>, E::Error> {
    let case = &shown.record.case;
    let budget = experiments.budgets_for_cause(shown);
    let mut explanation = Explanation::default();

    // First all the experiments run, so that each count can rest on all of them.
    experiments.set_budget(budget.culprit_and_contrast);
    let culprit = culprit::find(experiments, shown)?;
    let passing_changes = contrast::passing_changes(experiments, shown)?;
    experiments.set_budget(budget.sweeps);
    let swept = sweep::wrong_parts(experiments, case)?;
    experiments.set_budget(budget.diagnosis);
    let diagnosis = diagnose::exact_match(experiments, shown)?;
    experiments.set_budget(budget.circumstances);
    let Findings { evidence, theory, circumstances, other } =
        circumstances::establish(experiments, shown)?;

    let trials = experiments.trials();
    explanation.culprit = culprit.or_else(|| culprit::of_only_pair(shown, trials));
    explanation.wrong_parts = swept.and_then(|it| it.sentence(trials));
    (explanation.contrast, explanation.passing_move) =
        contrast::nearest(passing_changes, &shown.record, theory, &evidence);
    // A drawing of the very shapes says more than anything that they have in common.
    if explanation.wrong_parts.is_none() {
        explanation.gist =
            circumstances.first().map(|it| message!("gist-circumstance", need = it.need.clone()));
        explanation.circumstances = circumstances;
        explanation.another_bug = other.map(|it| AnotherBug(it.sentence()));
    }

    // A fault that agrees with every run leaves no room for a resemblance or a second bug.
    if let Some(fault) = diagnosis.filter(|fault| diagnose::agrees_with_all(fault, trials)) {
        let failures = trials.iter().filter(|trial| trial.verdict() != Verdict::Pass).count();
        explanation.diagnosis = Some(fault.name);
        explanation.fault =
            Some(message!("reason-diagnosis", fault = fault.description(), failures));
        explanation.gist = Some(message!("gist-diagnosis", fault = fault.description()));
        explanation.circumstances.truncate(1);
        explanation.another_bug = None;
    } else if let Some((name, sentence)) = resemblance::closest(trials, shown, theory.is_some()) {
        explanation.resembles = vec![name];
        explanation.fault = Some(sentence);
    }
    Ok(explanation)
}
