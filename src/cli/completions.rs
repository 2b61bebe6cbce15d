//! `gen completions`: prints a script that completes commands and flags in a shell.

use super::{Cli, Status};
use crate::messages::message;
use clap::CommandFactory;
use std::io::{self, Write};

#[derive(clap::Args)]
#[command(after_help = message!("help-completions-examples"))]
pub struct Args {
    shell: clap_complete::Shell,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Status> {
        // Into memory first: the generator panics if a write fails.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "gen", &mut script);
        io::stdout().write_all(&script)?;
        Ok(Status::Fine)
    }
}
