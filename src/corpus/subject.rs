//! What a problem supplies for its corpora and stress runs.

use crate::problem::Case;
use crate::strategy::Counts;
use std::fmt::Display;
use std::hash::Hash;

/// A piece of a problem's structure, placed in a case so that a mistake on it changes the answer.
/// `Display` describes it.
pub trait Feature: Copy + Eq + Hash + Display + Send + Sync {
    /// The name of its group, in lower case with hyphens.
    fn kind(self) -> &'static str;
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

/// The problem's own files in a Kattis package.
pub struct KattisFiles {
    pub statement: &'static str,
    pub validator: &'static str,
    pub solution: &'static str,
}

pub trait Subject: Case {
    type Feature: Feature;

    const TITLE: &'static str;
    /// The statement's examples, as records.
    const EXAMPLES: &'static str;
    /// The manifest of the corpus in `generated/`. Its recipes make that corpus anywhere.
    const DEFAULT_MANIFEST: &'static str;
    const SOURCES: &'static [Source];
    /// The strategies that fill what room is left in a default corpus, in turn.
    const FILLERS: &[&str];
    /// `gen stress` tries one in this many of the cases of the smallest size.
    const SMALLEST_STRIDE: usize;
    const KATTIS: KattisFiles;

    /// Those of one kind lie together.
    fn all_features() -> Vec<Self::Feature>;

    /// The features that this case tests. It may repeat some, and name some that are not listed.
    fn features(&self) -> Vec<Self::Feature>;
}
