//! Holding a solver to the oracle, and turning a difference into a finding that can be used.
//!
//! No answer here comes from our own fast solver, since that may be the one under test.

use crate::games::model::Case;
use crate::games::stress::{Plan, Search, catch};
use crate::search::Selection;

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
    let first = catch(|| solver(case));
    if first == Ok(case.oracle()) {
        return;
    }
    let mut plan = Plan::new(0, C::SIZES, vec![case.clone()]).expect("these sizes are legal");
    plan.game.solver = C::oracle;
    let mut search = Search::new(&plan);
    search.selection = Selection::Exactly(0..1);
    // The search gets that failure too, in case the solver never repeats it.
    let mut first = Some(first);
    let report =
        search.run_caught(&mut |case| first.take().unwrap_or_else(|| catch(|| solver(case))));
    panic!("{}", report.failure.expect("the first run has failed"));
}
