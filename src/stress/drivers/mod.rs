//! What the executors share whose solutions are called by a driver: a small program in the solution's
//! own language, in a child process or in a browser's worker.
//!
//! A *trial call* is one that the user's file makes itself, such as `print(solution(...))` at its end. It has
//! nothing to do with a [`Trial`](super::Trial).

pub mod c_macros;
#[cfg(feature = "front-end")]
pub mod code;
mod declared;
mod kind;
mod profile;
mod reply;
mod signature;

pub use declared::{Declared, Misfit};
pub use kind::{Extent, Kind};
pub use profile::{Profile, Response, Setup};
pub use reply::{Asides, Note, Reply};
pub use signature::{Scalar, Signature, Type};

use super::source::Input;

/// What a driver is sent: the arguments as one array in JSON. If the answer is an array, its lengths follow.
pub fn request(case: &impl Input) -> String {
    let mut items = case.arguments();
    let lengths = case.answer_lengths();
    if !lengths.is_empty() {
        items.push(serde_json::json!(lengths).to_string());
    }
    format!("[{}]", items.join(","))
}
