//! `gen solve`.

use super::input::{Files, read_cases};
use super::{Job, Outcome};
use crate::corpus::subject::Subject;
use std::io::{self, Write};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gen solve block board.txt\n  echo '[[0,0,1],[1,1,1],[1,1,1]], [[0,0,1],[0,0,1],[0,0,0]]' | gen solve puzzle"
)]
pub struct Args {
    /// Play the game literally instead of using the fast solver
    #[arg(long)]
    oracle: bool,
    #[command(flatten)]
    files: Files,
}

impl Job for Args {
    fn run<C: Subject>(self) -> anyhow::Result<Outcome> {
        let answer = if self.oracle { C::oracle } else { C::solve };
        let tally = read_cases(&self.files.paths, |found| {
            Ok(writeln!(io::stdout(), "{}", answer(&found.case))?)
        })?;
        Ok(Outcome::finding_if(tally.invalid > 0))
    }
}
