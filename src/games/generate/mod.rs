//! From seeds to cases.
//!
//! A case depends only on its seed, its index, its size and its strategy, so any one of them can
//! be made without those before it, on any machine. That is what lets a manifest of short
//! [recipes](recipe) stand for a whole corpus. All of this but the [`edits`] is frozen: see
//! `docs/compatibility.md`.

pub mod edits;
mod options;
mod rare;
pub mod recipe;
#[cfg(test)]
pub mod samples;
pub mod settings;

pub use options::{Generator, MIX, Options, strategies};
