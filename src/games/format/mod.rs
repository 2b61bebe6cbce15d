//! Cases as text, pictures and bytes.
//!
//! There is one writer for each format. Writers append to a byte buffer, so no file is opened
//! here. What they write is frozen, but for the two kinds of picture.

pub mod bytes;
pub mod json;
mod numbers;
pub mod plain;
#[cfg(feature = "cli")]
pub mod svg;
pub mod terminal;

use crate::games::model::{Case, Record};

/// The formats that hold a case's numbers, and can be read back.
#[derive(Clone, Copy, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Json,
    Args,
    Text,
}

impl Format {
    pub fn write<C: Case>(self, out: &mut Vec<u8>, record: &Record<C>) {
        match self {
            Self::Json => json::write(out, record),
            Self::Args => plain::write_args(out, record.case.grids(), record.expected),
            Self::Text => plain::write_text(out, record.case.grids()),
        }
    }
}
