//! The conditions that a failure needs, as far as the evidence goes.
//!
//! A condition is needed if every failing case meets it. A theory's precision is the share of failures
//! among the cases that it expects may fail: those that meet its conditions, or its exception.
//!
//! With two bugs, only vague conditions are common to all failures. So a theory may have one exception: a
//! condition that the shown case lacks, whose cases it leaves to a second bug.

use super::evidence::{Condition, Evidence, Row};
use crate::messages::{Message, message};
use crate::stress::Circumstance;
use std::cmp::Reverse;

/// Fewer cases than this show nothing.
pub const FEWEST_CASES: usize = 5;
/// Fewer failures than this have much in common by accident.
const MANY_FAILURES: usize = 20;
const MOST_NEEDS: usize = 3;
/// How much precision an exception must add.
const GAIN_OF_AN_EXCEPTION: f64 = 0.2;

pub struct Theory {
    /// The most precise first.
    needs: Vec<Condition>,
    exception: Option<Condition>,
}

impl Theory {
    pub fn best(evidence: &Evidence) -> Self {
        let mut best = Self::with_exception(None, evidence);
        let mut to_beat = best.precision(evidence) + GAIN_OF_AN_EXCEPTION;
        if to_beat >= 1.0 {
            return best;
        }
        let failures: Vec<&Row> = evidence.rows.iter().filter(|row| row.has_failed).collect();
        for exception in evidence.lacked_by_shown() {
            let excepted = failures.iter().filter(|row| exception.holds(&row.values)).count();
            if excepted < FEWEST_CASES || failures.len() - excepted < FEWEST_CASES {
                continue;
            }
            let theory = Self::with_exception(Some(exception), evidence);
            let precision = theory.precision(evidence);
            if precision > to_beat && theory.second_bug(evidence).is_some() {
                best = theory;
                to_beat = precision;
            }
        }
        best
    }

    fn with_exception(exception: Option<Condition>, evidence: &Evidence) -> Self {
        let mut theory = Self { needs: Vec::new(), exception };
        let rows: Vec<&Row> = theory.rows(evidence).collect();
        let (failures, mut passes): (Vec<&Row>, Vec<&Row>) =
            rows.iter().partition(|row| row.has_failed);
        for need in common_conditions(&failures, &passes, evidence) {
            // A further condition must account for a good part of the passes that are left.
            let explained = passes.iter().filter(|row| !need.holds(&row.values)).count();
            let adds_much = explained >= FEWEST_CASES && explained >= passes.len() / 4;
            if theory.needs.is_empty() || adds_much && theory.needs.len() < MOST_NEEDS {
                passes.retain(|row| need.holds(&row.values));
                theory.needs.push(need);
            }
        }
        theory
    }

    pub fn needs(&self) -> &[Condition] {
        &self.needs
    }

    /// The rows that the theory is about: all but those of its exception.
    pub fn rows<'a>(&self, evidence: &'a Evidence) -> impl Iterator<Item = &'a Row> {
        evidence.rows.iter().filter(|row| !self.excepts(row))
    }

    fn excepts(&self, row: &Row) -> bool {
        self.exception.is_some_and(|exception| exception.holds(&row.values))
    }

    fn precision(&self, evidence: &Evidence) -> f64 {
        let may_fail =
            |row: &&Row| self.excepts(row) || self.needs.iter().all(|it| it.holds(&row.values));
        let failures = evidence.rows.iter().filter(|row| row.has_failed).count();
        failures as f64 / evidence.rows.iter().filter(may_fail).count().max(1) as f64
    }

    pub fn circumstances(&self, evidence: &Evidence) -> Vec<Circumstance> {
        self.needs.iter().map(|&need| evidence.count(need, self.exception)).collect()
    }

    /// That the solution also fails on cases with the exception that lack the first need, with its counts.
    pub fn second_bug(&self, evidence: &Evidence) -> Option<Message> {
        // Seen from the second bug, the roles are swapped: the first bug is the exception.
        let first_need = *self.needs.first()?;
        let Circumstance { need, with, failed, .. } =
            evidence.count(self.exception?, Some(first_need));
        (failed >= FEWEST_CASES).then(|| message!("another-bug", need, with, failed))
    }
}

/// The conditions that every failure meets and that several passes lack, the most precise first.
fn common_conditions(failures: &[&Row], passes: &[&Row], evidence: &Evidence) -> Vec<Condition> {
    let mut ranked = Vec::new();
    for column in 0..evidence.shown.len() {
        let least = failures.iter().map(|row| row.values[column]).min().unwrap_or(0);
        let condition = Condition { column, least };
        let explained = passes.iter().filter(|row| !condition.holds(&row.values)).count();
        if least > 0 && explained >= FEWEST_CASES {
            // Where accidents are likely, the most ordinary of equal conditions is the safest.
            let ordinariness =
                if failures.len() < MANY_FAILURES { evidence.commonness[column] } else { 0 };
            ranked.push((Reverse((explained, ordinariness)), condition));
        }
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, condition)| condition).collect()
}
