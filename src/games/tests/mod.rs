//! Tests of shared code on the real problems, which the layers below may not name.

mod faults;
#[path = "../../../tests/inside/mod.rs"]
mod inside;
mod search;
mod shrinking;
mod witnesses;
