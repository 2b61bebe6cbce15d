//! A case with its answer.

use crate::format;
use crate::problem::Case;
use crate::strategy::Counts;
use std::fmt;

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
pub(crate) struct Origin {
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

    /// The command that prints this record, if a generator made it.
    pub(crate) fn command(&self) -> Option<String> {
        let Origin { seed, index, strategy, counts } = self.origin?;
        let (problem, size, counts) = (C::PROBLEM, self.case.size(), counts.flags());
        Some(format!(
            "gen {problem} --n {size} --seed {seed} --start {index} --strategy {strategy}{counts}"
        ))
    }
}

impl<C: Case> fmt::Display for Record<C> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Vec::new();
        format::json::write(&mut line, self);
        out.write_str(String::from_utf8_lossy(&line).trim_end())
    }
}
