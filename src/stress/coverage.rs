//! Which cases a search has run, and on which of them it had an answer to compare with.

use super::drivers::Extent;
use super::source::{Answered, Input};
use serde_json::Value;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

#[derive(Clone, Debug, Default)]
pub struct Coverage {
    pub run: Cases,
    pub compared: Cases,
    /// Up to two different right answers. With only one, a constant would pass.
    answers: Vec<Value>,
}

#[derive(Clone, Debug, Default)]
pub struct Cases {
    hashes: HashSet<u64>,
    /// For each argument, the most that it has held.
    pub extents: Vec<Extent>,
}

impl Coverage {
    /// Returns whether it tells anything new, as a known case does that has got its answer.
    pub fn add<C: Input>(&mut self, record: &Answered<C>) -> bool {
        let hash = hash_of(&record.case);
        let is_new = self.run.hashes.insert(hash);
        let expected = record.expected_value();
        if expected.is_null() {
            return is_new;
        } else if self.answers.len() < 2 && !self.answers.contains(&expected) {
            self.answers.push(expected);
        }
        self.compared.hashes.insert(hash)
    }

    pub fn widen<C: Input>(&mut self, record: &Answered<C>) {
        self.run.widen(record.case.extents());
        if !record.expected_value().is_null() {
            self.compared.widen(record.case.extents());
        }
    }

    pub fn unanswered(&self) -> u64 {
        self.run.count() - self.compared.count()
    }

    pub fn has_varied_answers(&self) -> bool {
        self.answers.len() > 1
    }
}

impl Cases {
    fn widen(&mut self, extents: &[Extent]) {
        self.extents.resize(extents.len(), Extent::default());
        self.extents.iter_mut().zip(extents).for_each(|(most, own)| *most = most.max(*own));
    }

    pub fn has(&self, case: &impl Input) -> bool {
        self.hashes.contains(&hash_of(case))
    }

    pub fn count(&self) -> u64 {
        self.hashes.len() as u64
    }
}

fn hash_of(case: &impl Input) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(case)
}
