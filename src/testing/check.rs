//! Holding a solver to the oracle, and turning a difference into a finding that can be used.
//!
//! Nothing here calls our own fast solver, since that may be the one under test.

use super::panics::catch;
use crate::format::terminal;
use crate::messages::message;
use crate::model::{Case, Record};
use crate::shrink::Shrinker;

/// The oracle is slow on large cases, and ten times slower under a fuzzer, so shrinking ends when its
/// candidates have cost a few seconds in all. A bug that needs few pieces is minimal long before.
const SHRINKING_BUDGET: usize = if cfg!(fuzzing) { 2_500_000 } else { 100_000_000 };

/// Returns if `solver` gives the oracle's answer for `case`.
///
/// # Panics
/// If the solver gives another answer or panics. The case is first shrunk, so the solver is called
/// again on smaller ones. The message draws the result, and ends with a one-line record whose
/// `expected` is the oracle's.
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
    let mut result = catch(|| solver(case));
    if result == Ok(case.oracle()) {
        return;
    }
    let (mut shrinker, mut spent) = (Shrinker::new(case.clone()), 0);
    while let Some(candidate) = shrinker.propose()
        && spent < SHRINKING_BUDGET
    {
        spent += cost(&candidate);
        let again = catch(|| solver(&candidate));
        // A wrong answer and a panic are most likely two bugs, so shrinking keeps to the first.
        if again.is_ok() == result.is_ok() && again != Ok(candidate.oracle()) {
            result = again;
            shrinker.accept(candidate);
        }
    }
    let record = Record::from_oracle(shrinker.best().clone());
    let finding = match result {
        Ok(actual) => message!("check-wrong", actual, expected = record.expected),
        Err(panic) => message!("check-panicked", panic),
    };
    panic!("{finding}\n\n{}{record}", terminal::plain(&record.case.picture().abridged()));
}

/// An oracle goes over the grids once, and again for every few pieces.
fn cost<C: Case>(case: &C) -> usize {
    let (side, pieces) = (case.size(), case.piece_count());
    side * side * (case.grids().len() + pieces.min(side) / 3)
}
