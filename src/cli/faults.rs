//! `gen faults`: lists a problem's catalogue of wrong solvers.

use super::Status;
use crate::problems::{Listed, Task};
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {}

impl Task for Args {
    type Output = anyhow::Result<Status>;

    fn run<C: Listed>(self) -> Self::Output {
        let width = C::FAULTS.iter().map(|fault| fault.name.len()).max().unwrap_or(0);
        for fault in C::FAULTS {
            writeln!(io::stdout(), "{:width$} {}", fault.name, fault.description())?;
        }
        Ok(Status::Fine)
    }
}
