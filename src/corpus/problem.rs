//! What a problem supplies for its corpora.
//!
//! The library's users never build a corpus, so this is apart from [`Case`].

use crate::messages::Message;
use crate::model::{Case, Counts};
use std::hash::Hash;

/// A piece of a problem's structure, placed in a case so that a mistake on it changes the answer.
pub trait Feature: Copy + Eq + Hash + Send + Sync {
    /// The name of its group, in lower case with hyphens.
    fn kind(self) -> &'static str;

    fn description(self) -> Message;
}

/// Generated cases that a corpus may pick from: the first `cases` of a strategy at each size.
pub struct Source {
    pub strategy: &'static str,
    pub sizes: &'static [usize],
    pub counts: Counts,
    pub cases: u64,
}

impl Source {
    pub const fn new(strategy: &'static str, sizes: &'static [usize], cases: u64) -> Self {
        Self { strategy, sizes, counts: Counts { pieces: None, answer: None }, cases }
    }

    pub const fn with(self, pieces: Option<usize>, answer: Option<usize>) -> Self {
        Self { counts: Counts { pieces, answer }, ..self }
    }
}

/// What a corpus is selected from and for. The same seed gives the same corpus for ever, so none
/// of this changes after a release, nor does what these faults and strategies do.
pub struct Edition {
    /// The names of the faults to catch. The problem's catalogue may have more.
    pub faults: &'static [&'static str],
    pub sources: &'static [Source],
    /// The strategies that fill what room is left in a default corpus, in turn.
    pub fillers: &'static [&'static str],
}

/// The problem's own files in a Kattis package.
pub struct KattisFiles {
    pub statement: &'static str,
    pub validator: &'static str,
    pub solution: &'static str,
}

pub trait CorpusProblem: Case {
    type Feature: Feature;

    const EDITION: Edition;
    const KATTIS: KattisFiles;

    /// Those of one kind lie together.
    fn all_features() -> Vec<Self::Feature>;

    /// The features that this case tests. It may repeat some, and name some that are not listed.
    fn features(&self) -> Vec<Self::Feature>;
}
