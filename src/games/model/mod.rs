//! What a game is, in terms that hold for any game.
//!
//! A game is a type that implements [`Case`]. It lists its [`Strategy`]s and its known
//! [`Fault`]s, takes itself apart into [`parts`] for the shrinker, and explains its answer as a
//! [`picture`]. The rest of `games/` is written against these traits and types alone.

mod case;
pub mod clues;
pub mod facts;
pub mod fault;
mod invalid;
pub mod parts;
pub mod picture;
mod record;
mod refusal;
mod strategy;

pub use case::{Case, Rules};
pub use fault::{Behaviour, Fault};
pub use invalid::{Invalid, validate_rows};
pub use record::{Origin, Record};
pub use refusal::{Refusal, check_enumerable, check_sizes, span};
pub(crate) use strategy::sketched;
pub use strategy::{Counts, Demand, Strategy};
