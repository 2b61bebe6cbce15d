//! `gen completions`.

use super::{Cli, Outcome};
use clap::CommandFactory;
use std::io::{self, Write};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gen completions bash > ~/.local/share/bash-completion/completions/gen"
)]
pub struct Args {
    shell: clap_complete::Shell,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        // Into memory first: the generator panics if a write fails.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "gen", &mut script);
        io::stdout().write_all(&script)?;
        Ok(Outcome::Fine)
    }
}
