//! Everything that needs a real machine: processes, compilers, files, threads and Ctrl-C.
//!
//! The layers below this one only compute. [`solution`] makes a user's file into an
//! [`Executor`](crate::search::Executor) for them, with the help of [`languages`] and [`process`],
//! and [`corpus`] reads and writes their files. Only [`os`] knows which system it is on.
//!
//! Errors here are told to the user and seldom handled, so most are an `anyhow` chain of messages.

pub mod cache;
pub mod case_files;
pub mod corpus;
pub mod files;
pub mod interrupt;
mod languages;
pub mod ordered;
mod os;
pub mod problem_file;
mod process;
pub mod repro;
pub mod solution;

pub use languages::{Arithmetic, BuildOptions, ReproCall, code_of, is_solution};
pub use os::{address_space_limit, run_if_keeper, shell_word};
