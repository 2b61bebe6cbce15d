//! Small sets of a game's cases whose strength is measured.
//!
//! A game names the faults that a corpus must catch and the features that it must cover. From many generated
//! candidates, [`select`] picks a few that reach them all, and [`build`] orders and names them. The library's
//! users never build a corpus, so this is apart from [`Case`].

pub mod build;
pub mod grade;
mod reinforce;
mod select;

use crate::corpus::export::KattisFiles;
use crate::games::model::{Case, Counts};
use crate::messages::Message;
use std::collections::HashMap;
use std::hash::Hash;
use std::ops::RangeInclusive;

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

/// What a corpus is selected from.
pub struct Goals {
    pub sources: &'static [Source],
    /// Where the arrangements are found.
    pub arranged: &'static [Source],
    /// The strategies that fill what room is left in a default corpus, in turn.
    pub fillers: &'static [&'static str],
}

/// All that decides the cases of a corpus.
pub struct CorpusOptions {
    pub seed: u64,
    pub count: usize,
    pub sizes: RangeInclusive<usize>,
    /// Hears how many more candidates there are to look at, and how many more have been.
    pub progress: Box<dyn Fn(u64, u64) + Sync>,
}

/// How many cases have each answer. Where each test scores, a constant must not earn much.
#[derive(Default)]
struct Answers(HashMap<u32, usize>);

impl Answers {
    const MOST_ALIKE: usize = 12;

    fn add(&mut self, answer: u32) {
        *self.0.entry(answer).or_default() += 1;
    }

    fn has_room(&self, answer: u32) -> bool {
        self.0.get(&answer).is_none_or(|&count| count < Self::MOST_ALIKE)
    }

    /// Adds it if there is room, and says whether there was.
    fn admit(&mut self, answer: u32) -> bool {
        self.has_room(answer).then(|| self.add(answer)).is_some()
    }
}

pub trait HasCorpus: Case {
    type Feature: Feature;

    const GOALS: Goals;
    const KATTIS: KattisFiles;

    /// Those of one kind lie together.
    fn all_features() -> Vec<Self::Feature>;

    /// A key for each small group of pieces in this case: how they relate, and the orders in which a
    /// solver may meet them. A corpus covers as many different keys as it has room for.
    fn arrangements(&self) -> Vec<Vec<u8>> {
        Vec::new()
    }

    /// The features that this case tests. It may repeat some, and name some that are not listed.
    fn features(&self) -> Vec<Self::Feature>;
}
