//! What a failure depends on, as far as the evidence goes.
//!
//! Best is a condition that every failing case meets, and that most cases which meet it fail. With two bugs,
//! only vague conditions are common to all failures. Then the next best is a condition under which the
//! solution mostly fails, whatever else makes it fail.

use super::circumstance::{Bearing, Circumstance};
use super::evidence::{Condition, Evidence, FactValues, Observation, Scope};
use crate::games::model::facts::Topic;

/// Passing so few cases without a condition is no evidence for it.
const FEWEST_WITHOUT: usize = 30;
/// Fewer failures than this have much in common by accident.
const FEWEST_FAILURES: usize = 10;
/// In percent: a condition that is enough must account for this share of the failures.
const LEAST_COVERAGE: usize = 20;
/// Most bugs need one or two of something, so a higher threshold is an accident unless it is precise.
const HIGHEST_PLAIN_THRESHOLD: u16 = 2;

// A theory's precision is the percentage of failures among the cases that meet its conditions.
/// A condition that is enough has at least this. So has a need that is not to be improved on.
pub const PRECISE: usize = 75;
/// Below this, a need is more likely to go with the cause than to be it.
pub const LEAST_PRECISION: usize = 35;

#[derive(Clone, Copy, PartialEq)]
pub enum Theory {
    /// Every failure meets the first condition, and any second.
    Needs(Condition, Option<Condition>),
    /// The cases that meet this condition fail, with a precision of at least [`PRECISE`].
    Enough(Condition),
}

impl Theory {
    /// The best theory about the shown case that is not one of those `rejected`.
    pub fn best(evidence: &Evidence, scope: Scope, rejected: &[Self]) -> Option<Self> {
        let rows: Vec<&Observation> = evidence.rows_in(scope);
        let needs = Self::needs(&rows, evidence, rejected);
        if needs.is_some_and(|it| it.precision(&rows) >= PRECISE) {
            return needs;
        }
        let of_shown =
            (0..).zip(&evidence.shown).flat_map(|(column, &most)| Condition::up_to(column, most));
        let imprecise = needs.filter(|theory| {
            theory.precision(&rows) >= LEAST_PRECISION
                && theory.conditions().iter().all(|it| it.least <= HIGHEST_PLAIN_THRESHOLD)
        });
        Self::enough(of_shown, &rows, rejected).or(imprecise)
    }

    /// Whether it adds to the line of a crash. A precise need does, and so does an edge if the line reads outside
    /// the grid. Any looser theory only draws the reader away.
    pub fn adds_to_a_line(self, evidence: &Evidence, scope: Scope, reads_outside: bool) -> bool {
        let is_edge = evidence.columns[self.conditions()[0].column].topic == Topic::Edges;
        let is_precise = self.precision(&evidence.rows_in(scope)) >= PRECISE;
        (is_edge && reads_outside) || (is_precise && matches!(self, Self::Needs(..)))
    }

    /// The best theory about failures unlike the shown one.
    pub fn best_of_others(evidence: &Evidence, scope: Scope, rejected: &[Self]) -> Option<Self> {
        let rows: Vec<&Observation> = evidence.rows_in(scope);
        let conditions = (0..evidence.columns.len())
            .flat_map(|column| Condition::up_to(column, HIGHEST_PLAIN_THRESHOLD));
        Self::enough(conditions.filter(|it| !it.holds(&evidence.shown)), &rows, rejected)
    }

    fn needs(rows: &[&Observation], evidence: &Evidence, rejected: &[Self]) -> Option<Self> {
        let is_new = |theory: &Self| !rejected.contains(theory);
        let mut alone =
            common_conditions(rows, evidence).into_iter().map(|it| Self::Needs(it, None));
        let first = alone.find(is_new)?;
        if first.precision(rows) >= PRECISE {
            return Some(first);
        }
        // A second need adds nothing unless it makes the theory precise.
        let with_first: Vec<&Observation> =
            rows.iter().copied().filter(|it| first.holds(&it.values)).collect();
        // Beside another need, a shape is mostly that of a bystander.
        let seconds = common_conditions(&with_first, evidence)
            .into_iter()
            .filter(|it| evidence.columns[it.column].shape.is_none());
        let both =
            seconds.map(|second| Self::Needs(first.conditions()[0], Some(second))).find(is_new);
        both.filter(|both| both.precision(rows) >= PRECISE).or(Some(first))
    }

    /// Of the conditions that are enough, the one that accounts for most failures.
    fn enough(
        conditions: impl Iterator<Item = Condition>,
        rows: &[&Observation],
        rejected: &[Self],
    ) -> Option<Self> {
        let failures = rows.iter().filter(|row| row.has_failed);
        let mut most = (failures.clone().count() * LEAST_COVERAGE / 100).max(FEWEST_FAILURES);
        let mut best = None;
        for theory in conditions.map(Self::Enough).filter(|theory| !rejected.contains(theory)) {
            let covered = failures.clone().filter(|row| theory.holds(&row.values)).count();
            if covered > most && theory.precision(rows) >= PRECISE {
                most = covered;
                best = Some(theory);
            }
        }
        best
    }

    /// What these rows leave of it. A need that some failure lacks may still be enough.
    pub fn upheld_by(self, rows: &[&Observation]) -> Option<Self> {
        let is_needed = rows.iter().all(|row| !row.has_failed || self.holds(&row.values));
        match self {
            Self::Needs(..) if is_needed => Some(self),
            Self::Needs(only, None) | Self::Enough(only) => {
                Some(Self::Enough(only)).filter(|it| it.precision(rows) >= PRECISE)
            }
            Self::Needs(..) => None,
        }
    }

    pub fn conditions(self) -> Vec<Condition> {
        match self {
            Self::Needs(first, Some(second)) => vec![first, second],
            Self::Needs(only, None) | Self::Enough(only) => vec![only],
        }
    }

    pub fn holds(self, values: &FactValues) -> bool {
        match self {
            Self::Needs(first, Some(second)) => first.holds(values) && second.holds(values),
            Self::Needs(only, None) | Self::Enough(only) => only.holds(values),
        }
    }

    pub fn precision(self, rows: &[&Observation]) -> usize {
        let meeting = rows.iter().filter(|row| self.holds(&row.values));
        100 * meeting.clone().filter(|row| row.has_failed).count() / meeting.count().max(1)
    }

    pub fn circumstances(self, evidence: &Evidence, scope: Scope) -> Vec<Circumstance> {
        let count = |condition, role| evidence.count(condition, scope, role);
        match self {
            Self::Needs(first, Some(second)) => {
                vec![count(first, Bearing::Need), count(second, Bearing::SecondNeed)]
            }
            Self::Needs(only, None) => vec![count(only, Bearing::Need)],
            Self::Enough(only) => vec![count(only, Bearing::Enough)],
        }
    }
}

/// The conditions that every failure among these rows meets, with those that most passes lack first.
fn common_conditions(rows: &[&Observation], evidence: &Evidence) -> Vec<Condition> {
    let (failures, passes): (Vec<&Observation>, Vec<&Observation>) =
        rows.iter().partition(|row| row.has_failed);
    let mut ranked = Vec::new();
    for column in 0..evidence.shown.len() {
        let least = failures.iter().map(|row| row.values[column]).min().unwrap_or(0);
        let condition = Condition { column, least };
        let without = passes.iter().filter(|row| !condition.holds(&row.values)).count();
        if without >= FEWEST_WITHOUT && failures.len() >= FEWEST_FAILURES {
            ranked.push((without, condition));
        }
    }
    ranked.sort_by_key(|&(without, _)| std::cmp::Reverse(without));
    ranked.into_iter().map(|(_, condition)| condition).collect()
}

#[cfg(test)]
#[test]
fn a_need_that_a_failure_lacks_is_at_most_enough() {
    let row = |(value, has_failed)| Observation {
        trial: 0,
        values: vec![value],
        has_failed,
        side: None,
        items: 1,
    };
    let rows = [(1, true), (0, false), (0, true), (1, false)].map(row);
    let rows = Vec::from_iter(&rows);
    let condition = Condition { column: 0, least: 1 };
    let need = Theory::Needs(condition, None);
    assert!(need.upheld_by(&rows[..2]) == Some(need));
    assert!(need.upheld_by(&rows[..3]) == Some(Theory::Enough(condition)));
    assert!(need.upheld_by(&rows).is_none());
}
