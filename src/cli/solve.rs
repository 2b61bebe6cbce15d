//! `gen solve`.

use super::input::Files;
use super::{Job, Outcome};
use crate::Case;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {
    /// Play the game literally instead of using the fast solver
    #[arg(long)]
    oracle: bool,
    #[command(flatten)]
    files: Files,
}

impl Job for Args {
    fn run<C: Case>(self) -> anyhow::Result<Outcome> {
        let answer = if self.oracle { C::oracle } else { C::solve };
        let tally =
            self.files.read(|found| Ok(writeln!(io::stdout(), "{}", answer(&found.case))?))?;
        Ok(tally.outcome())
    }
}
