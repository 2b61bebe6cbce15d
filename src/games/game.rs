//! A game as a value, and its cases as [`TestCase`]s, which hold their grids as they are.

use super::format::plain;
use super::model::picture::Picture;
use super::model::{Case, Origin, Record};
use crate::messages::{Message, message};
use crate::problem::{Explanation, Input, TestCase, Total};
use std::ops::RangeInclusive;
use std::sync::OnceLock;

pub struct Game<C> {
    /// Those to which its plan keeps.
    pub sizes: RangeInclusive<usize>,
    pub solver: fn(&C) -> u32,
    pub(super) smallest: OnceLock<Vec<C>>,
}

impl<C: Case> Game<C> {
    pub fn new() -> Self {
        Self::within(C::SIZES)
    }

    pub fn within(sizes: RangeInclusive<usize>) -> Self {
        Self { sizes, solver: C::solve, smallest: OnceLock::new() }
    }

    /// The failing case, with stars on the part that is miscounted.
    pub fn picture(case: &TestCase, explanation: &Explanation) -> Picture {
        case.game::<C>().picture().with_stars(&explanation.marked)
    }
}

struct Grids<C> {
    case: C,
    origin: Option<Origin>,
}

impl<C: Case> Input for Grids<C> {
    fn arguments(&self) -> Vec<String> {
        plain::literals(self.case.grids())
    }

    fn standard_input(&self) -> String {
        plain::text(self.case.grids())
    }

    fn identity(&self) -> Vec<&[u8]> {
        self.case.grids().iter().map(|grid| grid.padded_rows().as_flattened()).collect()
    }

    fn size(&self) -> usize {
        self.case.size()
    }

    fn size_in_words(&self) -> Message {
        message!("size-as-n", size = self.size())
    }

    fn item_count(&self) -> usize {
        self.case.piece_count()
    }

    fn totals(&self) -> Vec<Total> {
        self.case.totals()
    }

    fn command(&self) -> Option<String> {
        Some(self.origin?.command(&self.case))
    }
}

impl<C: Case> From<Record<C>> for TestCase {
    fn from(Record { case, expected, origin }: Record<C>) -> Self {
        Self::new(Grids { case, origin }).expecting(Some(expected.into()))
    }
}

impl TestCase {
    /// As yet without an answer.
    pub fn of_game<C: Case>(case: C) -> Self {
        Self::new(Grids { case, origin: None })
    }

    /// The game's own type of the case.
    pub fn game<C: Case>(&self) -> &C {
        &self.input_as::<Grids<C>>().expect("a game gets only its own cases").case
    }

    /// The right answer of a game's case, which must have it.
    pub fn game_answer(&self) -> u32 {
        self.expected_number().unwrap_or_default() as u32
    }

    pub fn to_record<C: Case>(&self) -> Record<C> {
        let origin = self.input_as::<Grids<C>>().and_then(|it| it.origin);
        Record { case: self.game::<C>().clone(), expected: self.game_answer(), origin }
    }
}
