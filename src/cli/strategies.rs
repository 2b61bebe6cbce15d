//! `gen strategies`: lists a problem's strategies, each with its purpose.

use super::{ForProblem, Status};
use crate::games::Listed;
use crate::games::generate::strategies;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {}

impl ForProblem for Args {
    fn on_game<C: Listed>(self) -> anyhow::Result<Status> {
        for (name, purpose) in strategies::<C>() {
            writeln!(io::stdout(), "{name:<11} {purpose}")?;
        }
        Ok(Status::Fine)
    }
}
