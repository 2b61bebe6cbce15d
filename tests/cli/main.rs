//! The `gen` binary, as users run it.

mod corpus;
mod export;
mod generate;
mod run;
mod show;
mod solve;
mod stress;
