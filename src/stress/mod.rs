//! From a solution to the smallest case on which it fails, and the reason.
//!
//! A [`Plan`] lists the cases to try, from cheap to costly. A [`Search`] runs them until one
//! fails, confirms the failure, shrinks it and explains it. All that it knows of the solution is
//! an [`Executor`], which runs one case and says what happened. So the same search serves a child
//! process, a browser's worker and a closure, and does no I/O of its own.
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

#[cfg(feature = "front-end")]
pub(crate) mod account;
mod confirm;
mod crash;
#[cfg(feature = "front-end")]
pub(crate) mod drivers;
mod executor;
mod explain;
mod lab;
mod outcome;
mod plan;
mod search;
mod warning;

pub use confirm::Failure;
pub use crash::{Cause, Crash};
pub use executor::{Executor, RunOptions, Trial};
pub use explain::{AnotherBug, Circumstance, Contrast, Explanation, Growth, Place};
pub use outcome::{Outcome, Run, Verdict};
pub use plan::{Plan, Stage};
pub use search::{Progress, Report, Search};
pub use warning::Warning;
