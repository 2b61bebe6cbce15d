//! From a solution to the smallest case on which it fails, and the reason.
//!
//! A [`Plan`] lists the cases to try, from cheap to costly. A [`Search`] runs them until one fails. All
//! that it knows of the solution is an [`Executor`], which runs one case and says what happened. So the
//! same search serves a child process, a browser's worker and a closure, and does no I/O of its own.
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
//! # Ok::<(), boardgen::Refusal>(())
//! ```
//!
//! Which cases a plan holds and what a search finds may improve from one release to the next.

// To follow a failure, read these files in turn:
//
// 1. `search.rs` runs the cases until one fails. `judge.rs` says which does, and that case is only a suspect.
// 2. `confirm.rs` runs it again, alone and under the full limits. It fails, is flaky or is cleared.
// 3. `minimize.rs` looks for a smaller case that fails in the same way. The moves that make one are in
//    `../shrink/` and `../choices/`. The trial that the report then displays is called `shown`.
// 4. `explain/` finds the cause. `reasons.rs` puts that in order, and its words are in `../messages/`.
//
// Steps 3 and 4 run their cases through `experiments.rs`, within the limits in `budgets.rs`. All of this
// knows a problem only by the traits in `source.rs`. `games/` implements those for the two games, and
// `../problem_file/` for any other problem, whose cases are in `call.rs`. `docs/glossary.md` defines
// the games' words, such as piece and item.

mod budgets;
#[cfg(feature = "front-end")]
pub(crate) mod call;
mod confirm;
pub(crate) mod coverage;
mod crash;
pub(crate) mod drivers;
mod executor;
pub(crate) mod experiments;
mod explain;
mod games;
mod judge;
mod minimize;
mod outcome;
mod reasons;
mod report;
mod search;
mod selection;
pub(crate) mod source;
pub(crate) mod summary;
#[cfg(test)]
pub(crate) mod tests;
mod warning;

pub use confirm::Failure;
pub use crash::{Cause, Crash};
pub use executor::{Capabilities, Executor, RunOptions};
pub(crate) use explain::is_tiny;
pub use explain::{
    AnotherBug, Circumstance, Contrast, Explanation, Growth, GrowthKind, Pattern, Place,
};
pub use games::Plan;
pub use judge::Trial;
pub(crate) use judge::{Comparison, is_same};
pub use outcome::{Outcome, Run, Verdict};
pub use report::Report;
pub use search::{Progress, Search};
pub(crate) use selection::Selection;
pub use source::Stage;
pub use warning::Warning;
pub(crate) use warning::listed;
