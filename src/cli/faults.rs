//! `gen faults`: lists a problem's catalogue of wrong solvers.

use super::Status;
use crate::games::model::Case;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run<C: Case>(self) -> anyhow::Result<Status> {
        let width = C::FAULTS.iter().map(|fault| fault.name.len()).max().unwrap_or(0);
        for fault in C::FAULTS {
            writeln!(io::stdout(), "{:width$} {}", fault.name, fault.description())?;
        }
        Ok(Status::Fine)
    }
}
