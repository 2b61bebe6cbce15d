//! `gen strategies`: lists a problem's strategies, each with its purpose.

use super::Status;
use crate::games::generate::strategies;
use crate::games::model::Case;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run<C: Case>(self) -> anyhow::Result<Status> {
        for (name, purpose) in strategies::<C>() {
            writeln!(io::stdout(), "{name:<11} {purpose}")?;
        }
        Ok(Status::Fine)
    }
}
