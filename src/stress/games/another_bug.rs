//! Signs that the case that is shown is not the whole story.
//!
//! A learner who mends one bug and still fails should not think that the mending was wrong.

use super::diagnose::agrees;
use super::evidence::{Condition, Evidence, Row};
use super::theory::{FEWEST_CASES, Theory};
use crate::messages::{Message, message};
use crate::model::{Case, Fault};
use crate::stress::{AnotherBug, Trial, Verdict};

/// In percent: how many of the cases with a condition must show the second bug.
const LEAST_PRECISION: usize = 70;

/// `closest` is the catalogued fault that the solution is most like.
pub fn find<C: Case>(
    trials: &[Trial<C>],
    verdict: Verdict,
    theory: &Theory,
    evidence: &Evidence,
    closest: Option<&Fault<C>>,
) -> Option<AnotherBug> {
    let sign = theory.second_bug(evidence);
    let sign = sign.or_else(|| beyond_fault(closest?, trials, evidence));
    sign.or_else(|| other_verdict(trials, verdict)).map(AnotherBug)
}

/// One bug can hide inside another's failures. Then a fault explains the shown case, and the solution
/// differs from that fault only under a condition of its own.
fn beyond_fault<C: Case>(
    fault: &Fault<C>,
    trials: &[Trial<C>],
    evidence: &Evidence,
) -> Option<Message> {
    let differs = |row: &&Row| row.has_failed && !agrees(fault, &trials[row.trial]);
    let differing: Vec<&Row> = evidence.rows.iter().filter(differs).collect();
    let is_common =
        |condition: &Condition| differing.iter().all(|row| condition.holds(&row.values));
    let counted = evidence.lacked_by_shown().filter(is_common).map(|it| evidence.count(it, None));
    let rarest = counted.min_by_key(|circumstance| circumstance.with)?;
    let departed = differing.len();
    if departed < FEWEST_CASES || 100 * departed < LEAST_PRECISION * rarest.with {
        return None;
    }
    Some(message!("another-bug-beyond", need = rarest.need, with = rarest.with, departed))
}

fn other_verdict<C: Case>(trials: &[Trial<C>], shown: Verdict) -> Option<Message> {
    let mut others =
        trials.iter().map(Trial::verdict).filter(|it| ![Verdict::Pass, shown].contains(it));
    let verdict = others.next()?;
    let count = 1 + others.filter(|&it| it == verdict).count();
    Some(message!("another-verdict", verdict = verdict.to_string(), count))
}
