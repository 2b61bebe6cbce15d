//! `gen strategies` and `gen faults`: each name with its description.

use super::Status;
use super::columns::columns;
use super::problem::Named;
use crate::games::model::Case;
use crate::games::model::Rules;
use crate::games::{generate, with_game};
use crate::programmers::Opened;
use std::fmt::Display;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {}

pub fn strategies<C: Case>() -> anyhow::Result<Status> {
    print(generate::strategies::<C>())
}

pub fn faults(named: &Named) -> anyhow::Result<Status> {
    if let Named::BuiltIn(built_in) = named {
        return print(Opened::new(built_in, false).traps());
    }
    with_game!(named.game()?, C => print(C::FAULTS.iter().map(|it| (it.name, it.description()))))
}

fn print(entries: impl Iterator<Item = (impl Display, impl Display)>) -> anyhow::Result<Status> {
    let rows = entries.map(|(name, description)| [name.to_string(), description.to_string()]);
    writeln!(io::stdout(), "{}", columns(rows, 0..0))?;
    Ok(Status::Fine)
}
