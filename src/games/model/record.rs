//! A case with its answer.
//!
//! A generated record also remembers where it came from, so that any report can name the command that
//! makes it again.

use super::{Case, Counts};

/// A case with its answer. `Display` writes it as one line of JSON, as `gen` does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<C> {
    /// The input.
    pub case: C,
    /// The right answer.
    pub expected: u32,
    pub(crate) origin: Option<Origin>,
}

/// What, with its N, makes a generated case again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub seed: u64,
    pub index: u64,
    pub strategy: &'static str,
    pub counts: Counts,
}

impl<C: Case> Record<C> {
    /// Solves a case that no generator made.
    pub fn of(case: C) -> Self {
        Self { expected: case.solve(), case, origin: None }
    }

    /// Asks the oracle, for a case on which the solver itself is in doubt.
    pub(crate) fn from_oracle(case: C) -> Self {
        Self { expected: case.oracle(), case, origin: None }
    }

    /// The command that prints this record, if a generator made it.
    pub(crate) fn command(&self) -> Option<String> {
        Some(self.origin?.command(&self.case))
    }
}

impl Origin {
    pub fn command<C: Case>(self, case: &C) -> String {
        let Self { seed, index, strategy, counts } = self;
        let (problem, size) = (C::PROBLEM, case.size());
        let counts: String =
            counts.named().map(|(name, count)| format!(" --{name} {count}")).collect();
        format!(
            "gen {problem} --n {size} --seed {seed} --start {index} --strategy {strategy}{counts}"
        )
    }
}
