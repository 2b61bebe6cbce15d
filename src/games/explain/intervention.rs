//! Changing failing cases in one way each, to see whether a theory names what makes them fail.

use super::changes::{self, Change};
use super::evidence::{Evidence, FactValues, Observation, Scope};
use super::theory::{LEAST_PRECISION, PRECISE, Theory};
use crate::games::Game;
use crate::games::model::Case;
use crate::problem::{Experiments, Verdict};
use anyhow::Result;

/// Taking a condition away must have mended this many failing cases, and most of those where it was tried.
const FEWEST_MENDED: usize = 3;
/// A theory is tested on so many failing cases. Each is changed in so many ways that take a need away, and in
/// so many that keep all.
pub const FAILURES_CHANGED: usize = 8;
const INTERVENTIONS: usize = 3;
const CONTROLS: usize = 10;

pub fn confirms<C: Case>(
    game: &Game<C>,
    experiments: &mut dyn Experiments,
    theory: Theory,
    scope: Scope,
    evidence: &Evidence,
) -> Result<bool> {
    let verdict = experiments.verdict();
    // A solution that no longer crashes may still have a bug that gives a wrong answer.
    let is_mended = |now| {
        now == Verdict::Pass || (now == Verdict::WrongAnswer && verdict != Verdict::WrongAnswer)
    };
    let conditions = theory.conditions();
    // For each condition and each failing case in which it could be taken away, whether that has helped.
    let mut mended = vec![Vec::new(); conditions.len()];
    let mut still_failing = Vec::new();
    for row in simplest_failures(evidence.rows_in(scope), theory) {
        let failing = experiments.trials()[row.trial].case.clone();
        let with_values = |change: Change<C>| (evidence.values_of(&change.case), change);
        let mut changes: Vec<_> =
            changes::all(failing.game::<C>()).into_iter().map(with_values).collect();
        changes.retain(|(values, _)| scope.has_case(values, row.items));
        changes.sort_by_cached_key(|(values, _)| evidence.differences(&row.values, values).count());

        for (&condition, mended) in conditions.iter().zip(&mut mended) {
            let loses_just_that = |(values, change): &&(FactValues, Change<C>)| {
                !condition.holds(values)
                    && conditions.iter().all(|other| *other == condition || other.holds(values))
                    && change.kind.can_test(evidence.columns[condition.column].topic)
            };
            let mut passes = Vec::new();
            for (_, change) in changes.iter().filter(loses_just_that) {
                // Leaving nothing to count mends nearly any failure.
                if failing.game_answer() > 0 && (game.solver)(&change.case) == 0 {
                    continue;
                }
                passes
                    .push(experiments.play(&change.case)?.is_some_and(|it| is_mended(it.verdict)));
                if passes.len() == INTERVENTIONS {
                    break;
                }
            }
            if !passes.is_empty() {
                mended.push(percent(&passes) > 50);
            }
        }

        changes.retain(|(values, _)| theory.holds(values));
        let step = changes.len().div_ceil(CONTROLS).max(1);
        for (_, change) in changes.iter().step_by(step) {
            still_failing.push(scope.has_failure(experiments.play(&change.case)?, verdict));
        }
    }

    let has_helped = |results: &Vec<bool>| {
        results.iter().filter(|&&it| it).count() >= FEWEST_MENDED && percent(results) > 50
    };
    let least = if let Theory::Enough(_) = theory { PRECISE } else { LEAST_PRECISION };
    Ok(mended.iter().all(has_helped) && percent(&still_failing) >= least)
}

fn percent(results: &[bool]) -> usize {
    100 * results.iter().filter(|&&it| it).count() / results.len().max(1)
}

/// Some failures that the theory is about. They have few items, so that each change touches what matters.
fn simplest_failures(mut failures: Vec<&Observation>, theory: Theory) -> Vec<&Observation> {
    failures.retain(|row| row.has_failed && theory.holds(&row.values));
    failures.sort_by_key(|row| row.items);
    // Neighbours in this list are much alike.
    failures.truncate(FAILURES_CHANGED * 4);
    let step = failures.len().div_ceil(FAILURES_CHANGED).max(1);
    failures.into_iter().step_by(step).collect()
}
