//! Tests of shared code on the real problems, which the layers below may not name.

mod faults;
mod search;
mod shrinking;
#[path = "../../../tests/toy/mod.rs"]
pub mod toy;
mod witnesses;
