//! The runs so far as a table: a row for each case, and a column for each fact of the vocabulary.
//!
//! A [`Condition`] picks the rows in which one column reaches a threshold, and all that an explanation
//! claims is a count of such rows.

use super::circumstance::{Bearing, Circumstance};
use crate::games::model::Case;
use crate::games::model::facts::{Fact, facts_of};
use crate::problem::{Trial, Verdict};
use std::cmp::Ordering;
use std::collections::HashMap;

/// That the fact in a column has at least this value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Condition {
    pub column: usize,
    pub least: u16,
}

/// A case's facts by column. Columns that were added later count as 0.
pub type FactValues = Vec<u16>;

impl Condition {
    /// The conditions on a column whose thresholds are at most this.
    pub fn up_to(column: usize, most: u16) -> impl Iterator<Item = Self> {
        (1..=most).map(move |least| Self { column, least })
    }

    pub fn holds(self, values: &FactValues) -> bool {
        values.get(self.column).is_some_and(|&value| value >= self.least)
    }
}

pub struct Observation {
    /// Its index among the trials of the experiments.
    pub trial: usize,
    pub values: FactValues,
    pub has_failed: bool,
    /// Whether the answer was too low or too high, if it was a wrong number.
    pub side: Option<Ordering>,
    pub items: usize,
}

/// The cases that a claim is about. Two bugs are easier to tell apart within a narrower scope.
#[derive(Clone, Copy, Default)]
pub struct Scope {
    /// Wrong answers on the other side of the right one are left out.
    pub side: Option<Ordering>,
    /// Cases with more items are left out.
    pub most_items: Option<usize>,
    /// Cases that meet this are left out.
    pub exception: Option<Condition>,
}

impl Scope {
    pub fn has_case(self, values: &FactValues, items: usize) -> bool {
        self.most_items.is_none_or(|most| items <= most)
            && !self.exception.is_some_and(|it| it.holds(values))
    }

    pub fn has_side(self, side: Option<Ordering>) -> bool {
        self.side.is_none() || side == self.side
    }

    /// Whether a trial has been made, and has failed with this verdict and on this side.
    pub fn has_failure(self, trial: Option<&Trial>, verdict: Verdict) -> bool {
        trial.is_some_and(|it| it.verdict == verdict && self.has_side(side_of(it)))
    }
}

pub fn side_of(trial: &Trial) -> Option<Ordering> {
    trial.numbers().map(|(actual, expected)| actual.cmp(&expected))
}

pub struct Evidence {
    pub columns: Vec<Fact>,
    column_of: HashMap<(&'static str, Option<String>), usize>,
    /// The values of the case that is shown. It has every fact in the first columns, and no other.
    pub shown: FactValues,
    /// The trials that passed, or failed as the shown one did. Others say nothing about its cause.
    pub rows: Vec<Observation>,
    verdict: Verdict,
    has_other_verdicts: bool,
    trials_seen: usize,
}

impl Evidence {
    pub fn about<C: Case>(shown: &C, verdict: Verdict) -> Self {
        let columns = facts_of(shown);
        Self {
            shown: columns.iter().map(|fact| fact.value).collect(),
            column_of: columns.iter().map(Fact::key).zip(0..).collect(),
            columns,
            rows: Vec::new(),
            verdict,
            has_other_verdicts: false,
            trials_seen: 0,
        }
    }

    /// Adds the trials that have no row yet.
    pub fn catch_up<C: Case>(&mut self, trials: &[Trial]) {
        let seen = std::mem::replace(&mut self.trials_seen, trials.len());
        for (at, trial) in trials.iter().enumerate().skip(seen) {
            if ![Verdict::Pass, self.verdict].contains(&trial.verdict) {
                self.has_other_verdicts = true;
                continue;
            }
            let facts = facts_of(trial.case.game::<C>());
            // There are hundreds of shapes, so only those of the shown case get a column.
            for fact in facts.iter().filter(|fact| fact.shape.is_none()) {
                self.column_of.entry(fact.key()).or_insert_with(|| {
                    self.columns.push(fact.clone());
                    self.columns.len() - 1
                });
            }
            self.rows.push(Observation {
                trial: at,
                values: self.by_column(&facts),
                has_failed: trial.verdict != Verdict::Pass,
                side: side_of(trial),
                items: trial.case.game::<C>().parts().items.len(),
            });
        }
    }

    pub fn values_of<C: Case>(&self, case: &C) -> FactValues {
        self.by_column(&facts_of(case))
    }

    fn by_column(&self, facts: &[Fact]) -> FactValues {
        let mut values = vec![0; self.columns.len()];
        for fact in facts {
            if let Some(&column) = self.column_of.get(&fact.key()) {
                values[column] = fact.value;
            }
        }
        values
    }

    /// The columns in which two cases differ.
    pub fn differences(&self, a: &FactValues, b: &FactValues) -> impl Iterator<Item = usize> {
        let value = |values: &FactValues, column: usize| values.get(column).copied().unwrap_or(0);
        (0..self.columns.len()).filter(move |&column| value(a, column) != value(b, column))
    }

    pub fn rows_in(&self, scope: Scope) -> Vec<&Observation> {
        let is_in = |row: &&Observation| {
            scope.has_case(&row.values, row.items) && (!row.has_failed || scope.has_side(row.side))
        };
        self.rows.iter().filter(is_in).collect()
    }

    /// The counts for a condition.
    pub fn count(&self, need: Condition, scope: Scope, role: Bearing) -> Circumstance {
        let (with, without): (Vec<&Observation>, Vec<&Observation>) =
            self.rows_in(scope).into_iter().partition(|row| need.holds(&row.values));
        let has_both_sides =
            self.rows.iter().any(|row| row.has_failed && !scope.has_side(row.side));
        let how = match (self.verdict, scope.side) {
            (_, Some(Ordering::Less)) if has_both_sides => "low",
            (_, Some(Ordering::Greater)) if has_both_sides => "high",
            (Verdict::WrongAnswer, _) if self.has_other_verdicts => "wrong",
            (Verdict::Crash, _) if self.has_other_verdicts => "crash",
            _ => "any",
        };
        let fact = &self.columns[need.column];
        Circumstance {
            with: with.len(),
            failed: with.iter().filter(|row| row.has_failed).count(),
            without: without.iter().filter(|row| !row.has_failed).count(),
            need: fact.words(need.least),
            shape: fact.shape.clone(),
            role,
            how,
            is_among_small_cases: scope.most_items.is_some(),
        }
    }
}
