//! The `gen` binary, as users run it.

mod built_in;
mod corpus;
mod corpus_of_any;
mod docs;
mod export;
mod generate;
mod generators;
mod input;
mod keeping;
mod korean;
mod pastes;
mod run;
mod setter;
mod show;
mod solve;
mod stress;
