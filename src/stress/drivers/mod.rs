//! What the executors share whose solutions are called by a driver: a small program in the solution's
//! own language, in a child process or in a browser's worker.

mod remarks;
mod reply;
mod second_thoughts;

pub use remarks::{Remarks, Setup};
pub use reply::Reply;
pub use second_thoughts::{run_fairly, warnings};
