//! What an explanation says.

use super::{Growth, HotFunction, Pattern, Place};
use crate::games::format::terminal;
use crate::games::geometry::grid::Cell;
use crate::messages::{Message, message};
use crate::stress::source::{Answered, Input};
use std::cmp::Ordering;
use std::fmt;

/// What experiments have shown about a failure. Every part is true of the runs that were made.
#[derive(Debug)]
#[non_exhaustive]
pub struct Explanation<C: Input> {
    /// The rule that gives all the solution's answers. If there is one, no circumstance is given.
    pub pattern: Option<Pattern>,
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
    /// The fault, if any, that predicts most of the solution's wrong answers, though not all.
    pub resembles: Vec<&'static str>,
    /// Where the solution was when it ran out of time or memory.
    pub place: Option<Place>,
    /// How the time of a slow solution grows with N.
    pub growth: Option<Growth>,
    pub(crate) hot_function: Option<HotFunction>,
    /// What the answers have in common.
    pub(crate) answers: Option<Message>,
    /// What the diagnosed fault does, or else the one that the solution resembles.
    pub(crate) fault: Option<Message>,
    /// The most telling claim in a few words, for a table.
    pub(crate) gist: Option<Message>,
    /// The few small parts on which it is wrong, drawn.
    pub(crate) wrong_parts: Option<Message>,
    /// How the failing case passes if it is only moved.
    pub(crate) passing_move: Option<Message>,
    pub(crate) culprit: Option<Culprit>,
    /// Whether answers were compared with another solution's, so that neither may be called wrong.
    pub(crate) has_rival: bool,
    /// Which of the statement's examples has failed, if one has.
    pub(crate) example: Option<usize>,
}

impl<C: Input> Default for Explanation<C> {
    fn default() -> Self {
        Self {
            pattern: None,
            contrast: None,
            circumstances: Vec::new(),
            another_bug: None,
            lean: None,
            diagnosis: None,
            resembles: Vec::new(),
            place: None,
            growth: None,
            hot_function: None,
            answers: None,
            fault: None,
            gist: None,
            wrong_parts: None,
            passing_move: None,
            culprit: None,
            has_rival: false,
            example: None,
        }
    }
}

/// The part of the failing case that the solution miscounts.
#[derive(Clone, Debug)]
pub struct Culprit {
    pub sentence: Message,
    /// Each with the index of its grid.
    pub cells: Vec<(usize, Cell)>,
}

/// A case that differs from the failing one by one change, and on which the solution is right.
/// `Display` says what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Contrast<C: Input> {
    /// The case and its answer.
    pub record: Answered<C>,
    pub(crate) change: Message,
}

/// Something that a failure depends on, and the runs that show it. `Display` says it with its counts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Circumstance {
    /// How many cases had it.
    pub with: usize,
    /// How many of those failed.
    pub failed: usize,
    /// How many cases lacked it and passed.
    pub without: usize,
    pub(in crate::stress) need: Message,
    /// The drawing of the shape that it is about.
    pub(in crate::stress) shape: Option<String>,
    pub(in crate::stress) role: Role,
    pub(in crate::stress) failures: Failures,
    /// Whether it is only about cases that have no more items than the shown one.
    pub(in crate::stress) is_among_small_cases: bool,
}

/// Which failures a claim is about.
#[derive(Clone, Copy, Debug)]
pub enum Failures {
    All,
    TooLow,
    TooHigh,
    WrongAnswers,
    Crashes,
}

/// What a circumstance is to the others of its explanation.
#[derive(Clone, Copy, Debug)]
pub enum Role {
    /// Every failure has it.
    Need,
    /// Every failure has this too.
    SecondNeed,
    /// Most cases that have it fail, and some others do.
    Enough,
    /// The same holds among those others.
    AlsoEnough,
}

/// Evidence of a second bug. `Display` says what it is.
#[derive(Clone, Debug)]
pub struct AnotherBug(pub(in crate::stress) Message);

impl<C: Input> fmt::Display for Contrast<C> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.change.fmt(out)
    }
}

impl Circumstance {
    /// Whether over a third of the cases that have it pass.
    pub(in crate::stress) fn is_partial(&self) -> bool {
        3 * self.failed < 2 * self.with
    }

    pub(in crate::stress) fn sentence(&self) -> Message {
        let Self { with, failed, without, need, shape, role, failures, is_among_small_cases } =
            self.clone();
        let how = match failures {
            Failures::All => "any",
            Failures::TooLow => "low",
            Failures::TooHigh => "high",
            Failures::WrongAnswers => "wrong",
            Failures::Crashes => "crash",
        };
        let sentence = match role {
            Role::Need => {
                message!("circumstance", need, with, failed, without, how, is_among_small_cases)
            }
            Role::SecondNeed => message!("circumstance-second", need, without),
            Role::Enough => {
                message!("circumstance-enough", need, with, failed, how, is_among_small_cases)
            }
            Role::AlsoEnough => message!("circumstance-also", need, with, failed),
        };
        match shape {
            Some(shape) => {
                message!("drawn", sentence, drawing = terminal::shapes([shape.as_str()]))
            }
            None => sentence,
        }
    }
}

impl fmt::Display for Circumstance {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentence().fmt(out)
    }
}

impl fmt::Display for AnotherBug {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
