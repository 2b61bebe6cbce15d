//! The runs so far as a table: a row for each case, and a column for each fact of the vocabulary.
//!
//! A [`Condition`] picks the rows in which one column reaches a threshold, and all that an explanation
//! claims is a count of such rows.

use crate::messages::Message;
use crate::model::Case;
use crate::model::facts::{Fact, facts_of};
use crate::stress::{Circumstance, Trial, Verdict};

/// That the fact in a column has at least this value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Condition {
    pub column: usize,
    pub least: u16,
}

impl Condition {
    pub fn holds(self, values: &[u16]) -> bool {
        values.get(self.column).is_some_and(|&value| value >= self.least)
    }
}

pub struct Row {
    /// Its index among the trials of the experiments.
    pub trial: usize,
    /// By column. Those that the row is too short for are 0.
    pub values: Vec<u16>,
    pub has_failed: bool,
}

pub struct Evidence {
    columns: Vec<Fact>,
    /// The values of the case that is shown. It has every fact in the first columns, and no other.
    pub shown: Vec<u16>,
    /// The trials that passed, or failed as the shown one did. Others say nothing about its cause.
    pub rows: Vec<Row>,
    /// For each fact of the shown case, in how many of some random cases it is as strong.
    pub commonness: Vec<usize>,
    verdict: Verdict,
    trials_seen: usize,
}

impl Evidence {
    pub fn about<C: Case>(
        shown: &C,
        verdict: Verdict,
        random_cases: impl Iterator<Item = C>,
    ) -> Self {
        let columns = facts_of(shown);
        let shown = columns.iter().map(|fact| fact.value).collect();
        let commonness = vec![0; columns.len()];
        let mut evidence =
            Self { shown, columns, rows: Vec::new(), commonness, verdict, trials_seen: 0 };
        for case in random_cases {
            for (column, value) in evidence.values_of(&case).into_iter().enumerate() {
                evidence.commonness[column] += usize::from(value >= evidence.shown[column]);
            }
        }
        evidence
    }

    /// Adds the trials that have no row yet.
    pub fn catch_up<C: Case>(&mut self, trials: &[Trial<C>]) {
        let seen = std::mem::replace(&mut self.trials_seen, trials.len());
        for (at, trial) in trials.iter().enumerate().skip(seen) {
            if ![Verdict::Pass, self.verdict].contains(&trial.verdict()) {
                continue;
            }
            let facts = facts_of(&trial.record.case);
            // There are hundreds of shapes, so only those of the shown case get a column.
            for fact in facts.iter().filter(|fact| !fact.has_detail()) {
                if !self.columns.iter().any(|column| column.is_about_the_same(fact)) {
                    self.columns.push(fact.clone());
                }
            }
            self.rows.push(Row {
                trial: at,
                values: self.by_column(&facts),
                has_failed: trial.verdict() != Verdict::Pass,
            });
        }
    }

    pub fn values_of<C: Case>(&self, case: &C) -> Vec<u16> {
        self.by_column(&facts_of(case))
    }

    fn by_column(&self, facts: &[Fact]) -> Vec<u16> {
        let value = |column: &Fact| {
            facts.iter().find(|fact| fact.is_about_the_same(column)).map_or(0, |it| it.value)
        };
        self.columns.iter().map(value).collect()
    }

    /// In how many facts a case differs from the one that is shown.
    pub fn distance(&self, values: &[u16]) -> usize {
        let shown = self.shown.iter().chain(std::iter::repeat(&0));
        values.iter().zip(shown).filter(|(value, shown)| value != shown).count()
    }

    /// The conditions that the shown case just fails to meet.
    pub fn lacked_by_shown(&self) -> impl Iterator<Item = Condition> {
        let least = |column: usize| self.shown.get(column).map_or(1, |value| value + 1);
        (0..self.columns.len()).map(move |column| Condition { column, least: least(column) })
    }

    /// The counts for a condition, over the rows that do not meet the `exception`.
    pub fn count(&self, need: Condition, exception: Option<Condition>) -> Circumstance {
        let rows =
            self.rows.iter().filter(|row| !exception.is_some_and(|it| it.holds(&row.values)));
        let (with, without): (Vec<&Row>, Vec<&Row>) = rows.partition(|row| need.holds(&row.values));
        Circumstance {
            with: with.len(),
            failed: with.iter().filter(|row| row.has_failed).count(),
            without: without.len(),
            need: self.words(need),
            excepted: exception.map(|exception| self.words(exception)),
        }
    }

    /// What a case has that meets the condition, as a phrase.
    pub fn words(&self, condition: Condition) -> Message {
        self.columns[condition.column].words(condition.least)
    }
}
