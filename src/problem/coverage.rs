//! Which cases a search has run, and on which of them it had an answer to compare with.

use super::{Extent, Origin, TestCase};
use serde_json::Value;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

#[derive(Clone, Default)]
pub struct Coverage {
    run: HashSet<u64>,
    compared: HashSet<u64>,
    /// For each argument, the most that it has held in the cases that were run, and in those that were compared.
    pub extents: [Vec<Extent>; 2],
    /// Whether the case with the highest of every draw was run, so that the first of those are the limits.
    pub has_limits: bool,
    pub has_failed: bool,
    /// Up to two different right answers. With only one, a constant would pass.
    answers: Vec<Value>,
}

impl Coverage {
    /// Returns whether it tells anything new, as a known case does that has got its answer.
    pub fn add(&mut self, case: &TestCase) -> bool {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(case);
        let is_new = self.run.insert(hash);
        let Some(expected) = case.expected() else { return is_new };
        if self.answers.len() < 2 && !self.answers.contains(expected) {
            self.answers.push(expected.clone());
        }
        self.compared.insert(hash)
    }

    pub fn widen(&mut self, case: &TestCase) {
        self.has_limits |= matches!(&case.origin, Some(Origin::Recipe(it)) if it.is_highest());
        for extents in &mut self.extents[..1 + usize::from(case.expected().is_some())] {
            extents.resize(case.extents().len(), Extent::default());
            extents.iter_mut().zip(case.extents()).for_each(|(most, own)| *most = most.max(*own));
        }
    }

    pub fn cases(&self) -> u64 {
        self.run.len() as u64
    }

    pub fn compared(&self) -> u64 {
        self.compared.len() as u64
    }

    pub fn unanswered(&self) -> u64 {
        self.cases() - self.compared()
    }

    pub fn has_varied_answers(&self) -> bool {
        self.answers.len() > 1
    }
}
