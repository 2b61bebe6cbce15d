//! What both problems implement.

use crate::fault::Fault;
use crate::grid::Grid;
use crate::invalid::Invalid;
use crate::picture::Picture;
use crate::shrink::Test;
use crate::strategy::Strategy;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;

/// A valid case of a problem: a [`Board`](crate::Board) or a [`Puzzle`](crate::Puzzle).
///
/// `Display` draws the case and explains its answer; `Debug` adds its record. The trait is sealed.
pub trait Case: Problem + Clone + Eq + Hash + Debug + Display + Send + Sync + 'static {
    /// The problem's name in commands and records.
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

    /// Every valid case of this size once, in constant memory. Boards that differ only in their
    /// ids count as one.
    ///
    /// # Errors
    /// If the size is illegal, or has too many cases to ever finish.
    fn all(size: usize) -> Result<impl Iterator<Item = Self>, Refusal>;
}

/// The part of a problem that only this crate may use or implement.
pub trait Problem: Sized + 'static {
    /// The judge's names for the arguments of `solution`.
    #[doc(hidden)]
    const GRID_NAMES: &'static [&'static str];

    #[doc(hidden)]
    const STRATEGIES: &'static [Strategy<Self>];

    #[doc(hidden)]
    const FAULTS: &'static [Fault<Self>];

    /// One for each of [`Self::GRID_NAMES`].
    #[doc(hidden)]
    fn grids(&self) -> &[Grid];

    /// Validates one list of rows for each of [`Self::GRID_NAMES`].
    #[doc(hidden)]
    fn from_grids(grids: &[Vec<Vec<i64>>]) -> Result<Self, Invalid>;

    /// What `--pieces` counts.
    #[doc(hidden)]
    fn piece_count(&self) -> usize;

    /// Other cases that must have the same answer, each with how it differs.
    #[doc(hidden)]
    fn relatives(&self) -> Vec<(&'static str, Self)>;

    #[doc(hidden)]
    fn picture(&self) -> Picture;

    /// Runs the shrinker on this problem's parts.
    #[doc(hidden)]
    fn shrunk(self, test: Test<'_, Self>) -> Self;

    /// The case that any bytes stand for as a fuzzer's input.
    #[doc(hidden)]
    fn decode(bytes: &[u8]) -> Self;

    /// Bytes that [`Self::decode`] turns into this case.
    #[doc(hidden)]
    fn encode(&self) -> Vec<u8>;
}

/// A request that cannot be met. The message says what can be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub(crate) String);

/// Refuses sizes that the problem does not have.
pub fn check_sizes<C: Case>(sizes: &RangeInclusive<usize>) -> Result<(), Refusal> {
    if !sizes.is_empty() && C::SIZES.contains(sizes.start()) && C::SIZES.contains(sizes.end()) {
        return Ok(());
    }
    let (problem, legal, given) = (C::PROBLEM, span(&C::SIZES), span(sizes));
    Err(Refusal(format!(
        "N for {problem} must be a size or a rising range within {legal}, not {given}"
    )))
}

/// Refuses to list every case of an illegal size, or of one above `largest`.
pub fn check_enumerable<C: Case>(
    size: usize,
    largest: usize,
    next_count: &str,
) -> Result<(), Refusal> {
    check_sizes::<C>(&(size..=size))?;
    if size <= largest {
        return Ok(());
    }
    Err(Refusal(format!(
        "listing every {} case of N = {size} could never finish: N = {} already has {next_count}; N can be {}",
        C::PROBLEM,
        largest + 1,
        span(&(*C::SIZES.start()..=largest))
    )))
}

/// A range as the command line writes it: `4..50`, or `4` alone.
pub fn span(range: &RangeInclusive<usize>) -> String {
    match (range.start(), range.end()) {
        (low, high) if low == high => low.to_string(),
        (low, high) => format!("{low}..{high}"),
    }
}

/// Implements the standard traits that every case type has in the same way.
macro_rules! implement_standard_traits {
    ($case:ty) => {
        impl std::fmt::Display for $case {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.write_str(&crate::format::terminal::plain(&self.picture()))
            }
        }

        impl std::fmt::Debug for $case {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(out, "{self}{}", crate::Record::of(self.clone()))
            }
        }

        /// Any bytes give a valid case, every valid case has bytes, and a small change to the
        /// bytes is a small change to the case.
        impl<'a> arbitrary::Arbitrary<'a> for $case {
            fn arbitrary(input: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
                input.arbitrary().map(Self::decode)
            }

            fn arbitrary_take_rest(input: arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
                Ok(Self::decode(input.take_rest()))
            }
        }
    };
}
pub(crate) use implement_standard_traits;
