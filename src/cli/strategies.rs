//! `gen strategies`.

use super::{Job, Outcome};
use crate::corpus::subject::Subject;
use crate::strategies;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {}

impl Job for Args {
    fn run<C: Subject>(self) -> anyhow::Result<Outcome> {
        for (name, purpose) in strategies::<C>() {
            writeln!(io::stdout(), "{name:<11} {purpose}")?;
        }
        Ok(Outcome::Fine)
    }
}
