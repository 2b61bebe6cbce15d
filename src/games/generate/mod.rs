//! From seeds to cases.
//!
//! A case depends only on its seed, its index, its size and its strategy, so any one of them can
//! be made without those before it, on any machine. That is what lets a [`manifest`] of short
//! recipes stand for a whole corpus. All of this but the [`edits`] is frozen: see
//! `docs/compatibility.md`.

pub mod edits;
pub mod manifest;
mod options;
mod rare;
#[cfg(test)]
pub mod samples;
pub mod settings;

pub use options::{Generator, MIX, Options, strategies};
