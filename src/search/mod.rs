//! From a solution to the smallest case on which it fails, and the reason.
//!
//! [`stress`] is the one pipeline of the command line, the web page and the library. It knows a problem only as a
//! [`Problem`](crate::problem::Problem) with its plan, and a solution only as an [`Executor`]. It does no I/O, and
//! returns a [`Report`]. To follow a failure, read these files in turn:
//!
//! 1. `pipeline.rs` runs the cases until one fails. That case is only a suspect. `schedule.rs` shares the time among
//!    the stages, `climb.rs` and `race.rs` choose more cases from what has been seen, and `overflow.rs` checks those that
//!    have no answer.
//! 2. `confirm.rs` runs it again, alone and under the full limits. It fails, is flaky or is cleared.
//! 3. `minimize.rs` looks for a smaller case that fails in the same way. The plan offers the candidates. The trial
//!    that the report then displays is called `shown`.
//! 4. `explain/` finds the clues, whose words are in `../messages/`.
//!
//! Steps 3 and 4 run their cases in `lab.rs`, within the limits in `budgets.rs`.

mod budgets;
mod climb;
pub mod code;
mod confirm;
pub mod drivers;
mod executor;
mod explain;
mod lab;
mod minimize;
mod overflow;
mod pipeline;
mod queue;
mod race;
mod report;
mod request;
mod schedule;
mod tally;
mod warning;

pub use budgets::SEARCH as DEFAULT_BUDGET;
pub use climb::Champions;
pub use code::Code;
pub use confirm::failure;
pub use executor::{Capabilities, Executor, RunOptions, Wrapping};
pub use pipeline::stress;
pub use report::{Failure, LastFailure, Report};
pub use request::{Limits, Progress, Request, Selection, Step};
pub use warning::Warning;
