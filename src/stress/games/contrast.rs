//! The nearest case on which the solution is right.
//!
//! Taking a piece away nearly always helps, and shows nothing. The best contrast lacks what the failure
//! needs and keeps as much else as it can, so that the one difference is the cause.

use super::GameExperiments;
use super::changes::{self, Change, Kind};
use super::evidence::Evidence;
use super::theory::Theory;
use crate::messages::message;
use crate::model::{Case, Record};
use crate::stress::{Contrast, Executor, Trial, Verdict};

// A change is as far from the failing case as the number of facts that it alters, plus these.
/// For each step down the list of [`Kind`]s.
const COST_OF_A_COARSER_KIND: usize = 2;
const COST_OF_ANOTHER_ANSWER: usize = 6;
/// Once if it keeps the failure's first need, and twice if it keeps them all.
const COST_OF_KEEPING_A_NEED: usize = 8;

/// Runs the changes of the failing case, and returns those that the solution gets right.
pub fn passing_changes<C: Case, E: Executor<C>>(
    experiments: &mut GameExperiments<'_, C, E>,
    shown: &Trial<C>,
) -> Result<Vec<Change<C>>, E::Error> {
    let mut changes = changes::all(&shown.record.case);
    // Where each failure is costly, the changes that alter the answer go first, as the likeliest to pass.
    if matches!(shown.verdict(), Verdict::Timeout | Verdict::Memory) {
        changes.sort_by_cached_key(|change| change.case.solve() == shown.record.expected);
    }
    let mut passing = Vec::new();
    for change in changes {
        if experiments.run(&change.case)?.is_some_and(|trial| trial.verdict() == Verdict::Pass) {
            passing.push(change);
        }
    }
    Ok(passing)
}

pub fn nearest<C: Case>(
    passing: Vec<Change<C>>,
    shown: &Record<C>,
    theory: &Theory,
    evidence: &Evidence,
) -> Option<Contrast<C>> {
    let mut ranked = Vec::new();
    for change in passing {
        let values = evidence.values_of(&change.case);
        let lost_need = theory.needs().iter().position(|need| !need.holds(&values));
        let mut cost = evidence.distance(&values) + COST_OF_A_COARSER_KIND * change.kind as usize;
        if change.case.solve() != shown.expected {
            cost += COST_OF_ANOTHER_ANSWER;
        }
        cost += match lost_need {
            Some(0) => 0,
            Some(_) => COST_OF_KEEPING_A_NEED,
            None => 2 * COST_OF_KEEPING_A_NEED,
        };
        ranked.push(((cost, lost_need), change));
    }
    let ((_, lost_need), Change { case, words, kind }) =
        ranked.into_iter().min_by_key(|it| it.0)?;
    let change = match lost_need {
        // A change of ids says it all by itself.
        Some(at) if kind != Kind::Ids => {
            message!("contrast-without", change = words, need = evidence.words(theory.needs()[at]))
        }
        _ => message!("contrast", change = words),
    };
    Some(Contrast { record: Record::from_oracle(case), change })
}
