//! What a search needs from a problem: cases in order, their answers, and smaller candidates.
//!
//! Nothing here knows a grid. A method with a default adds to a report, and a problem may leave it out.

use super::drivers::{Extent, Kind};
use super::experiments::Experiments;
use super::{Executor, Explanation, Run, Trial};
use crate::games::model::Record;
use crate::games::model::clues::Total;
use crate::messages::escape::shortened;
use crate::messages::{Message, message};
use std::fmt::{self, Debug};
use std::hash::Hash;

/// One case, as the arguments of a call. Every [`Case`](crate::Case) is one.
pub trait Input: Clone + Eq + Hash + Debug + Send + Sync + 'static {
    /// What a right solution returns.
    type Answer: Clone + Debug + Send + Sync + Into<serde_json::Value>;

    /// Each argument in JSON, without spaces.
    fn arguments(&self) -> Vec<String>;

    /// The arguments as a call writes them, for a message.
    fn in_short(&self) -> String {
        shortened(&self.arguments().join(", "))
    }

    /// What each argument is made of, where that differs from case to case.
    fn kinds(&self) -> &[Kind] {
        &[]
    }

    /// How much each argument holds, where a case may be too large to get an answer.
    fn extents(&self) -> &[Extent] {
        &[]
    }

    /// The solution that has given the expected answer, if that may be just as wrong.
    fn rival(&self) -> Option<&str> {
        None
    }

    /// The case for a program that reads standard input.
    fn standard_input(&self) -> String {
        self.arguments().join("\n") + "\n"
    }

    /// The length of each array in the right answer, in the order in which they open. C returns only a pointer.
    fn answer_lengths(&self) -> Vec<usize> {
        Vec::new()
    }

    /// The N by which a solution's time grows.
    fn size(&self) -> usize;

    /// Whether one of its numbers can ask for much work, however small its size is.
    fn has_large_numbers(&self) -> bool {
        false
    }

    fn size_in_words(&self) -> Message {
        message!("size-as-n", size = self.size())
    }

    /// What else can be counted in it.
    fn totals(&self) -> Vec<Total> {
        Vec::new()
    }

    /// How many things in it can count towards the answer, such as pieces. A case with none shows little.
    fn item_count(&self) -> usize {
        self.size()
    }
}

/// A case with its answer.
pub type Answered<C> = Record<C, <C as Input>::Answer>;

impl<C: Input> Answered<C> {
    /// The answer in JSON. It is null if the case has none to compare with.
    pub(crate) fn expected_value(&self) -> serde_json::Value {
        self.expected.clone().into()
    }
}

/// An endless, numbered list of cases, and the ways to make more from one of them.
pub trait CaseSource<C: Input>: Sized {
    /// How many cases a search runs unless it is told otherwise.
    fn default_length(&self) -> u64;

    /// The case at a position, counted from 0. `None` if it cannot be made. The search stops short of it.
    fn record(&self, position: u64) -> Option<Answered<C>>;

    fn stage(&self, position: u64) -> Stage;

    /// If the case at a position has no answer, a similar one that has.
    fn replacement(&self, _position: u64, _case: &C) -> Option<Answered<C>> {
        None
    }

    /// Once all cases have passed: some that had no answer then and have one now, each with its position.
    fn late_answers(&self) -> Vec<(u64, Answered<C>)> {
        Vec::new()
    }

    /// The answer for any valid case.
    fn answer(&self, case: C) -> Answered<C>;

    /// The same from the surest method, which may be slow. A reported case is judged by this answer.
    fn sure_answer(&self, case: C) -> Answered<C> {
        self.answer(case)
    }

    /// What a run on this case says about the solution.
    fn judge(&self, record: Answered<C>, run: Run) -> Trial<C> {
        Trial::exact(record, run)
    }

    /// Offers `fails` ever simpler cases, and returns the simplest that it has accepted.
    fn shrink<E>(&self, failing: C, fails: impl FnMut(&C) -> Result<Candidate, E>) -> Result<C, E>;

    /// The very smallest cases, the simplest first.
    fn smallest(&self) -> impl Iterator<Item = &C> {
        std::iter::empty()
    }

    /// Cases of every kind that are about as cheap as this one. They show what the answers have in common.
    fn varied(&self, _like: &C) -> impl Iterator<Item = C> {
        std::iter::empty()
    }

    /// Of these positions, the one whose case is likely to cost a solution most.
    fn costliest(&self, _positions: impl Iterator<Item = u64> + Clone) -> Option<u64> {
        None
    }

    /// A case that is like this one, but has a smaller size.
    fn cut_down(&self, _case: &C, _size: usize) -> Option<C> {
        None
    }

    /// Which of the statement's examples a case is, from 1.
    fn example_number(&self, _case: &C) -> Option<usize> {
        None
    }

    /// Those parts of an explanation that need knowledge of the problem.
    fn find_cause<E: Executor<C>>(
        _experiments: &mut Experiments<'_, C, Self, E>,
        _shown: &Trial<C>,
    ) -> Result<Explanation<C>, E::Error> {
        Ok(Explanation::default())
    }
}

/// What has become of a simpler case.
pub enum Candidate {
    /// The solution fails on it as on the first, so shrinking goes on from there.
    Accepted,
    Rejected,
    /// There is no time for it, or for any other.
    OutOfTime,
}

/// A part of a plan. `Ord` gives the order of a game's stages, but not that of a problem file's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[non_exhaustive]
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
    /// For a problem file, small cases with ties and extreme values. They come after the smallest.
    #[serde(rename = "small cases")]
    Small,
    /// For a problem file, ever larger cases. They come before the largest.
    #[serde(rename = "growing cases")]
    Growing,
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
        };
        fmt::Display::fmt(&name, out)
    }
}
