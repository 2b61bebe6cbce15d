//! Cases as text, pictures and bytes.
//!
//! There is one writer for each format, and one [reader](read) for all the forms in which people
//! have cases. Writers append to a byte buffer and readers take any stream, so no file is opened
//! here. What they write is frozen, but for the two kinds of picture.

pub mod bytes;
pub mod json;
mod numbers;
pub mod plain;
pub mod read;
#[cfg(feature = "cli")]
pub mod svg;
pub mod terminal;
