//! The library through its public API.

mod exhaustive;
mod fuzz_checks;
mod generators;
mod golden;
mod known_cases;
mod validators;
