//! The `gen` binary, as users run it.

mod generate;
mod run;
mod solve;
