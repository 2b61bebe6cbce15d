//! Writing and reading cases.

pub mod json;
mod numbers;
pub mod plain;
pub mod read;
pub mod svg;
pub mod terminal;
pub mod text;
