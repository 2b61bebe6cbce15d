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

/// How many changed facts weigh as much as a coarser kind of change, as another answer, and as keeping
/// what the failure needs.
const NEXT_RANK: usize = 2;
const OTHER_ANSWER: usize = 6;
const KEEPS_THE_NEED: usize = 8;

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
    shown: &Record<C>,
    theory: &Theory,
    evidence: &Evidence,
) -> Option<Contrast<C>> {
    let scored = right.into_iter().map(|change| {
        let values = evidence.values_of(&change.case);
        let (lacking, distance) = (theory.first_lacking(&values), evidence.distance(&values));
        let penalty = if change.case.solve() == shown.expected { 0 } else { OTHER_ANSWER };
        let missed = lacking.map_or(2, |position| position.min(1)) * KEEPS_THE_NEED;
        ((distance + NEXT_RANK * change.rank + penalty + missed, lacking), change)
    });
    let ((_, lacking), Change { case, words, rank }) = scored.min_by_key(|(score, _)| *score)?;
    // A change of ids says it all by itself.
    let change =
        match lacking.and_then(|position| theory.need(position, evidence)).filter(|_| rank > 0) {
            Some(need) => message!("contrast-without", change = words, need),
            None => message!("contrast", change = words),
        };
    Some(Contrast { record: Record::from_oracle(case), change })
}
