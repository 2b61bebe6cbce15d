//! The cases that a search runs, and the ways to make more from one of them.

use super::{Effort, TestCase};
use crate::draws::random::Random;
use crate::messages::message;
use anyhow::Result;
use std::fmt;

/// An endless, numbered list of cases with their answers, from cheap to costly. A method with a default only adds
/// to a search or to its report.
pub trait Plan {
    /// How many cases a search runs unless it is told otherwise.
    fn default_length(&self) -> u64;

    /// The case at a position, counted from 0. Its stage ends at the first that is `None`.
    fn case(&self, position: u64) -> Result<Option<TestCase>>;

    fn stage(&self, position: u64) -> Stage;

    /// Offers `fails` ever simpler cases, and returns the simplest that it has accepted.
    fn shrink(&self, failing: TestCase, fails: &mut Attempt<'_>) -> Result<TestCase>;

    /// Whether a case of the user's is within the sizes that the plan is held to.
    fn admits(&self, _case: &TestCase) -> bool {
        true
    }

    /// For a case of this stage that has no answer, cheaper ones that have.
    fn replacements(&self, _: Stage, _case: &TestCase) -> Result<Vec<TestCase>> {
        Ok(Vec::new())
    }

    /// The very smallest cases, the simplest first.
    fn smallest(&self) -> Vec<TestCase> {
        Vec::new()
    }

    /// Cases of every kind that are about as cheap as this one. They show what the answers have in common.
    fn varied(&self, like: &TestCase) -> Cases<'_>;

    /// Ever larger sizes at which a race times the contenders.
    fn middle_sizes(&self) -> [usize; 3];

    /// The shapes that its largest cases may have, each at this size. One may be that of a `slow` case.
    fn contenders(&self, size: usize, slow: Option<&TestCase>) -> Cases<'_>;

    /// A case of the same shape, and about this size or else the largest that there is.
    fn resized(&self, case: &TestCase, size: usize, effort: Effort) -> Result<Option<TestCase>>;

    /// A case of the same size, and a shape that differs in one way.
    fn variant(&self, _case: &TestCase, _: &mut Random) -> Result<Option<TestCase>> {
        Ok(None)
    }

    /// The variants whose shape is plainer.
    fn plainer(&self, _case: &TestCase) -> Cases<'_> {
        Box::new(std::iter::empty())
    }

    /// A case that differs from a small one in a few values.
    fn mutant(&self, _case: &TestCase, _: &mut Random) -> Result<Option<TestCase>> {
        Ok(None)
    }
}

pub type Cases<'a> = Box<dyn Iterator<Item = Result<TestCase>> + 'a>;

/// Tries the solution on a simpler case.
pub type Attempt<'a> = dyn FnMut(&TestCase) -> Result<Candidate> + 'a;

/// What has become of a simpler case.
pub enum Candidate {
    /// The solution fails on it as on the first, so shrinking goes on from there.
    Accepted,
    Rejected,
    /// There is no time for it, or for any other.
    OutOfTime,
}

/// A part of a plan. `Ord` gives the order of a game's stages, but not that of drawn cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub enum Stage {
    /// The cases that the caller gave.
    #[serde(rename = "your cases")]
    Own,
    /// The statement's examples.
    #[serde(rename = "official examples")]
    Examples,
    /// Cases of the smallest legal size.
    #[serde(rename = "smallest cases")]
    Smallest,
    /// The default corpus, without its largest cases.
    #[serde(rename = "corpus cases")]
    Corpus,
    /// Seeded cases from every strategy.
    #[serde(rename = "fresh cases from every strategy")]
    Fresh,
    /// For each N, a crowded case and one with the extreme ids.
    #[serde(rename = "every size")]
    Sizes,
    /// The cases that cost most to run.
    #[serde(rename = "large and slow cases")]
    Large,
    /// The endless rest, after the default part.
    #[serde(rename = "more fresh cases")]
    More,
    /// Drawn cases that are small, with ties and extreme values. They come after the smallest.
    #[serde(rename = "small cases")]
    Small,
    /// Ever larger drawn cases. They come before the largest.
    #[serde(rename = "growing cases")]
    Growing,
    /// Changes of the small cases that were slowest, or had the largest, smallest or rarest answers.
    #[serde(rename = "mutated cases")]
    Mutated,
}

impl fmt::Display for Stage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Self::Own => message!("stage-own"),
            Self::Examples => message!("stage-examples"),
            Self::Smallest => message!("stage-smallest"),
            Self::Corpus => message!("stage-corpus"),
            Self::Fresh => message!("stage-fresh"),
            Self::Sizes => message!("stage-sizes"),
            Self::Large => message!("stage-large"),
            Self::More => message!("stage-more"),
            Self::Small => message!("stage-small"),
            Self::Growing => message!("stage-growing"),
            Self::Mutated => message!("stage-mutated"),
        };
        fmt::Display::fmt(&name, out)
    }
}
