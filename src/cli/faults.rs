//! `gen faults`: lists a problem's catalogue of wrong solvers.

use super::{ForProblem, Status};
use crate::games::Listed;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {}

impl ForProblem for Args {
    fn on_game<C: Listed>(self) -> anyhow::Result<Status> {
        let width = C::FAULTS.iter().map(|fault| fault.name.len()).max().unwrap_or(0);
        for fault in C::FAULTS {
            writeln!(io::stdout(), "{:width$} {}", fault.name, fault.description())?;
        }
        Ok(Status::Fine)
    }
}
