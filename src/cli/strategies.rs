//! `gen strategies`: lists a problem's strategies, each with its purpose.

use super::Status;
use crate::generate::strategies;
use crate::problems::{Listed, Task};
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {}

impl Task for Args {
    type Output = anyhow::Result<Status>;

    fn run<C: Listed>(self) -> Self::Output {
        for (name, purpose) in strategies::<C>() {
            writeln!(io::stdout(), "{name:<11} {purpose}")?;
        }
        Ok(Status::Fine)
    }
}
