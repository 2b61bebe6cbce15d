//! The traits that a game implements.
//!
//! [`Case`] is what users of the library see. [`Rules`] is the rest of what shared code needs.
//! The crate does not export it, so it can grow without breaking anyone's program.

use super::clues::Sweep;
use super::facts::Facts;
use super::parts::HasParts;
use super::picture::{Picture, Step};
use super::{Counts, Fault, Invalid, Refusal, Strategy};
use crate::games::geometry::grid::Grid;
use crate::messages::{Message, Wording};
use crate::problem::Total;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;

/// A valid case of a game: a [`Board`](crate::Board) or a [`Puzzle`](crate::Puzzle).
///
/// `Display` draws the case and explains its answer; `Debug` gives its record with the oracle's answer,
/// and draws it if it is small. The trait is sealed.
pub trait Case:
    Rules + HasParts + Clone + Eq + Hash + Debug + Display + Send + Sync + 'static
{
    /// The game's name in commands and records.
    const PROBLEM: &'static str;

    /// The legal values of N.
    const SIZES: RangeInclusive<usize>;

    /// N, the side of the grid.
    fn size(&self) -> usize {
        self.grids()[0].side()
    }

    /// The answer, from the fast solver.
    fn solve(&self) -> u32;

    /// The answer, from playing the game literally. It shares no logic with [`Case::solve`].
    fn oracle(&self) -> u32;

    /// Every valid case of this size once, in constant memory. Cases that differ only in their
    /// ids count as one.
    ///
    /// # Errors
    /// If the size is illegal, or has too many cases to ever finish.
    fn all(size: usize) -> Result<impl Iterator<Item = Self>, Refusal>;
}

/// The part of a game that only this crate may use or implement.
#[doc(hidden)]
pub trait Rules: Sized + 'static {
    /// The judge's names for the arguments of `solution`.
    const GRID_NAMES: &'static [&'static str];

    /// For each of those, other words by which people call it, in lower case.
    const GRID_WORDS: &'static [&'static [&'static str]] = &[];

    /// The words of this game. Shared code reads the entries `title`, `strategy-NAME` for each
    /// strategy, and `fault-NAME` for each fault.
    const MESSAGES: &'static Wording;

    const STRATEGIES: &'static [Strategy<Self>];

    /// A strategy whose pieces all count, and one whose cases are crowded. The plan runs both at every N.
    const ALL_COUNT: &'static str;
    const CROWDED: &'static str;

    /// The known wrong solvers. The list may grow at its end, and diagnosis and grading use all of it.
    const FAULTS: &'static [Fault<Self>];

    /// The statement's examples, as records.
    const EXAMPLES: &'static str;

    /// Cases for the counts that no strategy meets, at the sizes that [`Case::all`] lists. A line has N,
    /// the pieces, the answer, and then cases as a digit for each cell. Seeds rest on it.
    const RARE_CASES: &'static str = "";

    /// The manifest of the problem's corpus in `generated/`, whose recipes make it anywhere.
    const DEFAULT_MANIFEST: Option<&'static str> = None;

    /// One for each of [`Self::GRID_NAMES`].
    fn grids(&self) -> &[Grid];

    /// Validates one list of rows for each of [`Self::GRID_NAMES`].
    fn from_grids(grids: &[Vec<Vec<i64>>]) -> Result<Self, Invalid>;

    /// `false` only if no case of this N can have these counts.
    fn may_exist(_side: usize, _counts: Counts) -> bool {
        true
    }

    /// What `--pieces` counts.
    fn piece_count(&self) -> usize;

    /// Other cases that must have the same answer, each with how it differs.
    fn equivalent_cases(&self) -> Vec<(Message, Self)>;

    /// Says what the case has that a bug might need. The vocabulary may grow.
    fn note_facts(&self, _facts: &mut Facts) {}

    /// What else can be counted in the case.
    fn totals(&self) -> Vec<Total> {
        Vec::new()
    }

    /// The small parts that are tried one by one, with the plainest kind first.
    fn sweeps() -> Vec<Sweep<Self>> {
        Vec::new()
    }

    /// The case as it is drawn, with the reasons for its answer.
    fn picture(&self) -> Picture;

    /// The way to the answer, as moves of the parts of [`Self::picture`].
    fn steps(&self) -> Vec<Step> {
        Vec::new()
    }

    /// The case that any bytes stand for as a fuzzer's input. This never changes after a release.
    fn decode(bytes: &[u8]) -> Self;

    /// Bytes that [`Self::decode`] turns into this case.
    fn encode(&self) -> Vec<u8>;
}
