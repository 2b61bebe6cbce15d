//! `gen faults`.

use super::{Job, Outcome};
use crate::corpus::subject::Subject;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {}

impl Job for Args {
    fn run<C: Subject>(self) -> anyhow::Result<Outcome> {
        let width = C::FAULTS.iter().map(|fault| fault.name.len()).max().unwrap_or(0);
        for fault in C::FAULTS {
            writeln!(io::stdout(), "{:width$} {}", fault.name, fault.description)?;
        }
        Ok(Outcome::Fine)
    }
}
