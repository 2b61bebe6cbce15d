//! What the executors share whose solutions are called by a driver: a small program in the solution's
//! own language, in a child process or in a browser's worker.
//!
//! A *trial call* is one that the user's file makes itself, such as `print(solution(...))` at its end. It has
//! nothing to do with a [`Trial`](super::Trial).

pub mod c_macros;
#[cfg(feature = "front-end")]
pub mod code;
mod kind;
mod profile;
mod reply;
mod signature;

pub use kind::{Extent, Kind};
pub use profile::{Profile, Response, Setup};
pub use reply::{Asides, Note, Reply};
pub use signature::{Scalar, Signature, Type};

use super::source::Input;
use crate::messages::{Message, message};

/// What a driver is sent: the arguments as one array in JSON. If the answer is an array, its lengths follow.
/// It fails if the case does not fit the types that the solution declares.
pub fn request(case: &impl Input, signature: &Signature) -> Result<String, Message> {
    let Signature { parameters, names, declared, .. } = signature;
    let mut arguments = case.kinds().iter().zip(parameters).zip(names);
    if let Some(declared) = declared
        && let Some(((kind, _), name)) = arguments.find(|((kind, of), _)| !kind.fits(**of))
    {
        let case = case.in_short();
        return Err(message!("problem-does-not-fit", name, needed = kind.name(), declared, case));
    }
    let mut items = case.arguments();
    let lengths = case.answer_lengths();
    if !lengths.is_empty() {
        items.push(serde_json::json!(lengths).to_string());
    }
    Ok(format!("[{}]", items.join(",")))
}
