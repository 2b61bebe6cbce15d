//! From a solver to the smallest case on which it fails, and the reason.
//!
//! A [`Plan`] lists the cases to try, from cheap to costly. A [`Search`] runs them until one fails, just as
//! `gen stress` does. A solver that panics has crashed.
//!
//! ```
//! use boardgen::stress::{Plan, Search, Verdict};
//! use boardgen::{Board, Case};
//!
//! let mut at_most_one = |board: &Board| board.solve().min(1);
//! let plan = Plan::new(7, Board::SIZES, Vec::new())?;
//! let Ok(report) = Search::new(&plan).run(&mut at_most_one);
//!
//! let failure = report.failure.expect("two pieces can go");
//! assert_eq!(failure.verdict, Verdict::WrongAnswer);
//! assert_eq!((failure.record.case.size(), failure.record.expected), (4, 2));
//! println!("{failure}");
//! # Ok::<(), boardgen::Refusal>(())
//! ```
//!
//! Which cases a plan holds and what a search finds may improve from one release to the next.

mod panics;

pub use crate::problem::Verdict;
pub(crate) use panics::catch;

use super::Game;
use super::model::{Case, Record, Refusal, check_sizes};
use crate::messages::message;
use crate::problem::{Cause, Crash, Outcome, Problem, Run, TestCase};
use crate::search::{self, Request, Selection};
use std::convert::Infallible;
use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

/// A search spends its budgets by the time that each run reports. Under [`check`](crate::check), most of it goes to
/// the oracle, which is slow on large cases and far slower under a fuzzer. This estimate is the same on every machine.
const TIME_PER_CELL: Duration = Duration::from_nanos(if cfg!(fuzzing) { 3000 } else { 80 });

/// An endless list of cases to try, of which a search runs some thousands.
pub struct Plan<C> {
    pub(super) game: Game<C>,
    request: Request,
}

impl<C: Case> Plan<C> {
    /// The plan whose cases all lie within `sizes`. Your `own` cases come first.
    ///
    /// # Errors
    /// If the game does not have these sizes.
    pub fn new(seed: u64, sizes: RangeInclusive<usize>, own: Vec<C>) -> Result<Self, Refusal> {
        check_sizes::<C>(&sizes)?;
        let own = own.into_iter().map(TestCase::of_game).collect();
        Ok(Self {
            game: Game::within(sizes),
            request: Request { own, ..Request::new(String::new(), seed) },
        })
    }
}

/// Which part of a plan to run.
#[must_use]
pub struct Search<'a, C> {
    plan: &'a Plan<C>,
    pub(super) selection: Selection,
}

/// What a search has found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Report<C> {
    /// How many different cases were run, up to and including the first that failed.
    pub cases: u64,
    /// `None` if the solver passed every case.
    pub failure: Option<Failure<C>>,
}

/// A confirmed failure. `Display` gives its clues, its picture and its record.
#[derive(Debug)]
#[non_exhaustive]
pub struct Failure<C> {
    /// How the solver fails.
    pub verdict: Verdict,
    /// The smallest case that was found to fail so, with the oracle's answer.
    pub record: Record<C>,
    text: String,
}

impl<'a, C: Case> Search<'a, C> {
    /// The part of the plan that `gen stress` runs.
    pub fn new(plan: &'a Plan<C>) -> Self {
        Self { plan, selection: Selection::Default }
    }

    /// So many cases instead, as with `--count`.
    pub fn count(self, count: u64) -> Self {
        Self { selection: Selection::Count(count), ..self }
    }

    /// Runs the search.
    ///
    /// # Errors
    /// Never.
    pub fn run(&self, solver: &mut impl FnMut(&C) -> u32) -> Result<Report<C>, Infallible> {
        Ok(self.run_caught(&mut |case| catch(|| solver(case))))
    }

    /// For a solver that returns its panic.
    pub(super) fn run_caught(
        &self,
        solver: &mut dyn FnMut(&C) -> Result<u32, String>,
    ) -> Report<C> {
        let Plan { game, request } = self.plan;
        let request = Request { selection: self.selection.clone(), ..request.clone() };
        let mut executor = |case: &TestCase| {
            let crash = |panic| Outcome::Crash(Crash::new(Cause::Other, panic));
            let outcome =
                solver(case.game()).map_or_else(crash, |answer| Outcome::Value(answer.into()));
            Run { time: TIME_PER_CELL * cells_visited::<C>(case.game()), ..outcome.into() }
        };
        let plan = game.plan(request.seed);
        let report =
            plan.and_then(|it| search::stress(game, &*it, &request, &mut executor, &mut |_| {}));
        let report = report.expect("neither a game nor a closure has errors");
        Report { cases: report.cases(), failure: report.failure.map(|it| Failure::of(game, &it)) }
    }
}

impl<C: Case> Failure<C> {
    fn of(game: &Game<C>, failure: &search::Failure) -> Self {
        let (shown, record) = (&failure.shown, failure.shown.case.to_record());
        let headline = match &shown.run.outcome {
            Outcome::Crash(crash) => message!("check-panicked", panic = crash.to_string()),
            other => {
                let actual = other.returned_text().unwrap_or_default();
                message!("check-wrong", actual, expected = record.expected)
            }
        };
        let drawing = game.drawing(&shown.case, &failure.explanation, false);
        let text = format!("{headline}\n\n{}{drawing}{record}", failure.paragraphs(Vec::new()));
        Self { verdict: shown.verdict, record, text }
    }
}

impl<C> fmt::Display for Failure<C> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}

/// An oracle goes over the grids once, and again for every few pieces.
fn cells_visited<C: Case>(case: &C) -> u32 {
    let side = case.size();
    (side * side * (case.grids().len() + case.piece_count().min(side) / 3)) as u32
}
