//! What the executors share whose solutions are called by a driver: a small program in the solution's
//! own language, in a child process or in a browser's worker.
//!
//! A *trial call* is one that the user's file makes itself, such as `print(solution(...))` at its end. It has
//! nothing to do with a [`Trial`](crate::problem::Trial).

pub mod c_macros;
mod declared;
mod profile;
mod reply;

pub use declared::{Declared, Misfit, Uncallable};
pub use profile::{Profile, Response, Setup};
pub use reply::{EarlyReplies, Note, Reply};

use crate::problem::TestCase;
use serde_json::Value;

/// What a driver is sent: the arguments as one array in JSON. C returns an array as only a pointer, so if the answer
/// may be one, the length of each array in it follows, in the order in which they open.
pub fn request(case: &TestCase) -> String {
    // An array whose length is not known is not read at all.
    let mut lengths = Vec::from_iter(case.expected().is_none().then_some(0));
    let mut open = Vec::from_iter(case.expected());
    while let Some(value) = open.pop() {
        if let Value::Array(items) = value {
            lengths.push(items.len());
            open.extend(items.iter().rev());
        }
    }
    let lengths = (!lengths.is_empty()).then(|| Value::from(lengths).to_string());
    // A large case is not copied again.
    let mut parts = case.arguments().into_iter().chain(lengths);
    let mut request = parts.next().unwrap_or_default();
    request.insert(0, '[');
    parts.for_each(|part| request.extend([",", &part]));
    request + "]"
}
