//! Requests for cases that cannot be made.
//!
//! A refusal carries what could be asked for instead, so that the user need not guess the limits.

use super::Case;
use crate::messages::{Message, message};
use std::fmt;
use std::ops::RangeInclusive;

/// A request that cannot be met. The message says what can be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(pub(crate) Reason);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Sizes {
        problem: &'static str,
        legal: RangeInclusive<usize>,
        given: RangeInclusive<usize>,
    },
    /// The first size after `feasible` already has over ten to the `exponent` cases.
    TooManyToList {
        problem: &'static str,
        size: usize,
        feasible: RangeInclusive<usize>,
        exponent: u32,
    },
    UnknownStrategy {
        problem: &'static str,
        given: String,
        known: Vec<&'static str>,
    },
    /// The strategy cannot meet the counts at this size.
    Counts {
        strategy: String,
        size: usize,
        /// The answer that was asked for, if the fault lies with the number of pieces alone.
        with_answer: Option<usize>,
        /// The name of the count that cannot be met, and the values that it can have.
        count: &'static str,
        legal: Vec<RangeInclusive<usize>>,
        prospect: Prospect,
    },
    UnknownExample(usize),
}

/// Whether a case with the counts that were refused can be had at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    OtherStrategy(&'static str),
    /// No strategy makes one, but one may exist.
    Unknown,
    Impossible,
}

impl Reason {
    fn message(self) -> Message {
        match self {
            Self::Sizes { problem, legal, given } => {
                message!("refuse-sizes", problem, legal = span(&legal), given = span(&given))
            }
            Self::TooManyToList { problem, size, feasible, exponent } => {
                let (next, feasible) = (feasible.end() + 1, span(&feasible));
                message!("refuse-listing", problem, size, next, exponent, feasible)
            }
            Self::UnknownStrategy { problem, given, known } => {
                let (given, known) = (format!("{given:?}"), known.join(", "));
                message!("refuse-strategy", problem, given, known)
            }
            Self::Counts { strategy, size, with_answer, count, legal, prospect } => {
                let legal = legal.iter().map(span).collect::<Vec<_>>().join(", ");
                let mut limit =
                    message!("refuse-count", count, is_hopeless = legal.is_empty(), legal);
                if let Some(answer) = with_answer {
                    limit = message!("refuse-count-with-answer", answer, limit);
                }
                let limits = message!("refuse-limits", strategy, size, limit);
                match prospect {
                    Prospect::OtherStrategy(other) => {
                        message!("refuse-for-strategy", limits, other)
                    }
                    Prospect::Unknown => message!("refuse-for-generator", limits),
                    Prospect::Impossible => message!("refuse-impossible", limits),
                }
            }
            Self::UnknownExample(number) => message!("refuse-example", number),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.clone().message().fmt(out)
    }
}

impl std::error::Error for Refusal {}

/// Refuses sizes that the problem does not have.
pub fn check_sizes<C: Case>(sizes: &RangeInclusive<usize>) -> Result<(), Refusal> {
    if !sizes.is_empty() && C::SIZES.contains(sizes.start()) && C::SIZES.contains(sizes.end()) {
        return Ok(());
    }
    Err(Refusal(Reason::Sizes { problem: C::PROBLEM, legal: C::SIZES, given: sizes.clone() }))
}

/// Refuses to list every case of an illegal size, or of one above `largest`. The size after
/// `largest` has over ten to the `exponent` cases.
pub fn check_enumerable<C: Case>(
    size: usize,
    largest: usize,
    exponent: u32,
) -> Result<(), Refusal> {
    check_sizes::<C>(&(size..=size))?;
    if size <= largest {
        return Ok(());
    }
    let feasible = *C::SIZES.start()..=largest;
    Err(Refusal(Reason::TooManyToList { problem: C::PROBLEM, size, feasible, exponent }))
}

/// A range as the command line writes it: `4..50`, or `4` alone.
pub fn span(range: &RangeInclusive<usize>) -> String {
    match (range.start(), range.end()) {
        (low, high) if low == high => low.to_string(),
        (low, high) => format!("{low}..{high}"),
    }
}
