//! Signs that the case that is shown is not the whole story.
//!
//! A learner who mends one bug and still fails should not think that the mending was wrong.

use super::circumstances::{FEWEST, Theory};
use super::evidence::{Evidence, Row};
use crate::messages::{Message, message};
use crate::model::{Case, Fault};
use crate::stress::{Trial, Verdict};
use std::fmt;

/// In percent: how many of the cases with a condition must show the second bug.
const SHARP: usize = 70;

/// Evidence of a second bug. `Display` says what it is.
#[derive(Clone, Debug)]
pub struct AnotherBug(Message);

impl fmt::Display for AnotherBug {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

pub fn find<C: Case>(
    trials: &[Trial<C>],
    verdict: Verdict,
    theory: &Theory,
    evidence: &Evidence,
    likest: Option<&Fault<C>>,
) -> Option<AnotherBug> {
    let sign = theory.second_bug(evidence);
    let sign = sign.or_else(|| beyond_fault(likest?, trials, evidence));
    sign.or_else(|| other_verdict(trials, verdict)).map(AnotherBug)
}

/// One bug can hide inside another's failures. Then a fault explains the shown case, and the solution
/// departs from that fault only under a condition of its own.
fn beyond_fault<C: Case>(
    fault: &Fault<C>,
    trials: &[Trial<C>],
    evidence: &Evidence,
) -> Option<Message> {
    let departs = |row: &&Row| !super::diagnose::agrees(fault, &trials[row.trial]);
    let departures: Vec<&Row> =
        evidence.rows.iter().filter(|row| row.has_failed).filter(departs).collect();
    let common =
        evidence.lacked_by_shown().filter(|it| departures.iter().all(|row| it.holds(&row.values)));
    let counted =
        common.map(|it| (evidence.rows.iter().filter(|row| it.holds(&row.values)).count(), it));
    let (with, condition) = counted.min_by_key(|&(with, _)| with)?;
    let (need, departed) = (evidence.words(condition), departures.len());
    (departed >= FEWEST && 100 * departed >= SHARP * with)
        .then(|| message!("another-bug-beyond", need, with, departed))
}

fn other_verdict<C: Case>(trials: &[Trial<C>], shown: Verdict) -> Option<Message> {
    let mut others =
        trials.iter().map(Trial::verdict).filter(|it| ![Verdict::Pass, shown].contains(it));
    let verdict = others.next()?;
    let count = 1 + others.filter(|&it| it == verdict).count();
    Some(message!("another-verdict", verdict = verdict.to_string(), count))
}
