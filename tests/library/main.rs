//! The library through its public API.

mod exhaustive;
mod findings;
mod fuzz_checks;
mod generators;
mod golden;
mod layers;
mod programmers;
mod reader;
mod source;
mod stress;
mod wording;
