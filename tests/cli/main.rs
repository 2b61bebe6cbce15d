//! The `gen` binary, as users run it.

#![cfg(unix)]

mod corpus;
mod docs;
mod export;
mod generate;
mod input;
mod keeping;
mod korean;
mod run;
mod setter;
mod show;
mod solve;
mod stress;
