//! `gen strategies` and `gen faults`: each name with its description.

use super::Status;
use super::columns::columns;
use crate::games::generate;
use crate::games::model::Case;
use std::fmt::Display;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {}

pub fn strategies<C: Case>() -> anyhow::Result<Status> {
    print(generate::strategies::<C>())
}

pub fn faults<C: Case>() -> anyhow::Result<Status> {
    print(C::FAULTS.iter().map(|fault| (fault.name, fault.description())))
}

fn print(entries: impl Iterator<Item = (&'static str, impl Display)>) -> anyhow::Result<Status> {
    let rows = entries.map(|(name, description)| [name.into(), description.to_string()]);
    writeln!(io::stdout(), "{}", columns(rows, 0..0))?;
    Ok(Status::Fine)
}
