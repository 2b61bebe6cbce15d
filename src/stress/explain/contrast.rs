//! The nearest case on which the solution is right.
//!
//! Taking a piece away nearly always helps, and shows nothing. The best contrast lacks what the failure
//! needs and keeps as much else as it can, so that the one difference is the cause.

use super::changes::{self, Change};
use super::circumstances::Theory;
use super::evidence::Evidence;
use crate::messages::{Message, message};
use crate::model::{Case, Record};
use crate::stress::lab::Lab;
use crate::stress::{Executor, Trial, Verdict};
use std::fmt;

/// A case that differs from the failing one by one change, and on which the solution is right.
/// `Display` says what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Contrast<C: Case> {
    /// The case and its answer.
    pub record: Record<C>,
    change: Message,
}

impl<C: Case> fmt::Display for Contrast<C> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.change.fmt(out)
    }
}

/// Runs the changes of the failing case, and returns those that the solution gets right.
pub fn right_neighbours<C: Case, E: Executor<C>>(
    lab: &mut Lab<'_, C, E>,
    shown: &Trial<C>,
) -> Result<Vec<Change<C>>, E::Error> {
    let mut changes = changes::all(&shown.record.case);
    // Where each failure is costly, the changes that are likeliest to be right go first.
    if matches!(lab.verdict, Verdict::Timeout | Verdict::Memory) {
        changes.sort_by_cached_key(|change| change.case.solve() == shown.record.expected);
    }
    let mut right = Vec::new();
    for change in changes {
        if lab.try_case(&change.case)?.is_some_and(|trial| trial.verdict() == Verdict::Pass) {
            right.push(change);
        }
    }
    Ok(right)
}

pub fn nearest<C: Case>(
    right: Vec<Change<C>>,
    theory: &Theory,
    evidence: &Evidence,
) -> Option<Contrast<C>> {
    let scored = right.into_iter().map(|change| {
        let values = evidence.values_of(&change.case);
        let (lacking, distance) = (theory.first_lacking(&values), evidence.distance(&values));
        // A change of the next rank has to keep two more facts to be preferred.
        ((lacking.unwrap_or(usize::MAX), distance + 2 * change.rank), change)
    });
    let ((lacking, _), Change { case, words, .. }) = scored.min_by_key(|(score, _)| *score)?;
    let change = match theory.need(lacking, evidence) {
        Some(need) => message!("contrast-without", change = words, need),
        None => message!("contrast", change = words),
    };
    Some(Contrast { record: Record::from_oracle(case), change })
}
