//! What an explanation says.

use super::{Growth, Place};
use crate::messages::{Message, message};
use crate::stress::source::{Answered, Input};
use std::cmp::Ordering;
use std::fmt;

/// What experiments have shown about a failure. Every part is true of the runs that were made.
#[derive(Debug)]
#[non_exhaustive]
pub struct Explanation<C: Input> {
    /// The nearest case on which the solution is right.
    pub contrast: Option<Contrast<C>>,
    /// What the failure needs, the most precise first.
    pub circumstances: Vec<Circumstance>,
    /// Failures that those do not account for.
    pub another_bug: Option<AnotherBug>,
    /// Whether every wrong answer was less than the right one, or every one greater.
    pub lean: Option<Ordering>,
    /// The name of the catalogued fault that the solution behaves exactly like.
    pub diagnosis: Option<&'static str>,
    /// Faults that explain the case that is shown, though not all that the solution does.
    pub resembles: Vec<&'static str>,
    /// Where the solution was when it ran out of time or memory.
    pub place: Option<Place>,
    /// How the time of a slow solution grows with N.
    pub growth: Option<Growth>,
    /// What the diagnosed fault does, or else the first that the solution resembles.
    pub(in crate::stress) fault: Option<Message>,
    /// Which of the statement's examples has failed, if one has.
    pub(in crate::stress) example: Option<usize>,
}

impl<C: Input> Default for Explanation<C> {
    fn default() -> Self {
        Self {
            contrast: None,
            circumstances: Vec::new(),
            another_bug: None,
            lean: None,
            diagnosis: None,
            resembles: Vec::new(),
            place: None,
            growth: None,
            fault: None,
            example: None,
        }
    }
}

/// A case that differs from the failing one by one change, and on which the solution is right.
/// `Display` says what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Contrast<C: Input> {
    /// The case and its answer.
    pub record: Answered<C>,
    pub(in crate::stress) change: Message,
}

/// Something that a failure needs, and the runs that show it. `Display` says it with its counts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Circumstance {
    /// How many cases had it.
    pub with: usize,
    /// How many of those failed.
    pub failed: usize,
    /// How many cases lacked it. The solution was right on all of them.
    pub without: usize,
    pub(in crate::stress) need: Message,
    /// Cases that have this are left out of the counts, since they meet another bug.
    pub(in crate::stress) excepted: Option<Message>,
}

/// Evidence of a second bug. `Display` says what it is.
#[derive(Clone, Debug)]
pub struct AnotherBug(pub(in crate::stress) Message);

impl<C: Input> fmt::Display for Contrast<C> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.change.fmt(out)
    }
}

impl fmt::Display for Circumstance {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { with, failed, without, need, excepted } = self.clone();
        let claim = message!("circumstance", need, with, failed, without);
        match excepted {
            Some(other) => message!("circumstance-aside", claim, other).fmt(out),
            None => claim.fmt(out),
        }
    }
}

impl fmt::Display for AnotherBug {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
