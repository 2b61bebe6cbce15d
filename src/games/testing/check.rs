//! Holding a solver to the oracle, and turning a difference into a finding that can be used.
//!
//! No answer here comes from our own fast solver, since that may be the one under test.

use super::panics::catch;
use crate::games::model::Case;
use crate::messages::message;
use crate::stress::{Cause, Crash, Outcome, Plan, Run, Search};
use std::time::Duration;

/// The search spends its budgets by the time that each run reports. Most of it goes to the oracle, which is
/// slow on large cases and far slower under a fuzzer. This estimate of that is the same on every machine.
const TIME_PER_CELL: Duration = Duration::from_nanos(if cfg!(fuzzing) { 3000 } else { 80 });

/// Returns if `solver` gives the oracle's answer for `case`.
///
/// # Panics
/// If the solver gives another answer or panics. The case is first shrunk and explained, so the solver is
/// called again on other cases. The message is the report of `gen stress`, and ends with a one-line record
/// whose `expected` is the oracle's.
///
/// ```should_panic
/// use boardgen::{Board, Case, Options};
///
/// let board = Options::seeded(7).size(50).answer(130).generator::<Board>().unwrap().record(0).case;
/// boardgen::check(&board, |board| board.solve()); // Returns.
/// boardgen::check(&board, |board| board.solve().min(1)); // Panics with two pieces at N = 4.
/// ```
#[track_caller]
pub fn check<C: Case>(case: &C, solver: impl Fn(&C) -> u32) {
    let first = outcome(catch(|| solver(case)));
    if first == Outcome::Answer(case.oracle().into()) {
        return;
    }
    // The search gets that failure too, in case the solver never repeats it.
    let mut first = Some(first);
    let mut executor = |case: &C| {
        let mut run = Run::from(first.take().unwrap_or_else(|| outcome(catch(|| solver(case)))));
        run.time = TIME_PER_CELL * cells_visited(case);
        run
    };
    let Ok(report) = Search::new(&Plan::by_oracle(case.clone())).positions(0..1).run(&mut executor);
    let failure = report.failure.expect("the first run has failed");
    let headline = match &failure.run.outcome {
        Outcome::Crash(crash) => message!("check-panicked", panic = crash.to_string()),
        other => {
            let actual = other.returned_text().unwrap_or_default();
            message!("check-wrong", actual, expected = failure.record.expected)
        }
    };
    let paragraphs = failure.paragraphs(&[]);
    panic!("{headline}\n\n{paragraphs}{}{}", failure.drawing(false), failure.record);
}

fn outcome(result: Result<u32, String>) -> Outcome {
    match result {
        Ok(answer) => Outcome::Answer(answer.into()),
        Err(panic) => Outcome::Crash(Crash::new(Cause::Other, panic)),
    }
}

/// An oracle goes over the grids once, and again for every few pieces.
fn cells_visited<C: Case>(case: &C) -> u32 {
    let side = case.size();
    (side * side * (case.grids().len() + case.piece_count().min(side) / 3)) as u32
}
