//! The `json` format: one record a line.
//!
//! The grids are nearly all of a record, and [`numbers`](super::numbers) writes them many times faster
//! than a general JSON library. Every other value goes through serde.

use super::numbers::write_literal;
use crate::games::model::{Case, Record};
use serde::Serialize;
use std::fmt;

/// Appends the record and a line break.
pub fn write<C: Case>(out: &mut Vec<u8>, record: &Record<C>) {
    out.push(b'{');
    field(out, "problem", C::PROBLEM);
    field(out, "n", record.case.size());
    if let Some(origin) = record.origin {
        field(out, "seed", origin.seed);
        field(out, "index", origin.index);
        field(out, "strategy", origin.strategy);
        origin.counts.named().for_each(|(name, count)| field(out, name, count));
    }
    for (name, grid) in C::GRID_NAMES.iter().zip(record.case.grids()) {
        key(out, name);
        write_literal(out, grid);
        out.push(b',');
    }
    field(out, "expected", record.expected);
    out.pop();
    out.extend_from_slice(b"}\n");
}

impl<C: Case> fmt::Display for Record<C> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Vec::new();
        write(&mut line, self);
        out.write_str(String::from_utf8_lossy(&line).trim_end())
    }
}

fn key(out: &mut Vec<u8>, name: &str) {
    ["\"", name, "\":"].into_iter().for_each(|part| out.extend_from_slice(part.as_bytes()));
}

fn field(out: &mut Vec<u8>, name: &str, value: impl Serialize) {
    key(out, name);
    serde_json::to_writer(&mut *out, &value).expect("a number or a name can be written to memory");
    out.push(b',');
}
