//! Requests for cases that cannot be made.
//!
//! A refusal carries what could be asked for instead, so that the user need not guess the limits.

use super::Case;
use crate::messages::{Message, message};
use std::ops::RangeInclusive;

/// A request that cannot be met. The message says what can be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Refusal(pub(crate) Message);

/// Refuses sizes that the problem does not have.
pub fn check_sizes<C: Case>(sizes: &RangeInclusive<usize>) -> Result<(), Refusal> {
    if !sizes.is_empty() && C::SIZES.contains(sizes.start()) && C::SIZES.contains(sizes.end()) {
        return Ok(());
    }
    let legal = span(&C::SIZES);
    Err(Refusal(message!("refuse-sizes", problem = C::PROBLEM, legal, given = span(sizes))))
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
    let feasible = span(&(*C::SIZES.start()..=largest));
    let next = largest + 1;
    Err(Refusal(message!("refuse-listing", problem = C::PROBLEM, size, next, exponent, feasible)))
}

/// A range as the command line writes it: `4..50`, or `4` alone.
pub fn span(range: &RangeInclusive<usize>) -> String {
    match (range.start(), range.end()) {
        (low, high) if low == high => low.to_string(),
        (low, high) => format!("{low}..{high}"),
    }
}
