//! `gen solve`: prints the answer to each case that it reads.

use super::input::{Files, read_cases};
use super::{ForProblem, Status};
use crate::games::Listed;
use crate::messages::message;
use std::io::{self, Write};
use std::path::Path;

#[derive(clap::Args)]
#[command(after_help = message!("help-solve-examples"))]
pub struct Args {
    #[arg(long, help = message!("help-solve-oracle"))]
    oracle: bool,
    #[command(flatten)]
    files: Files,
}

impl ForProblem for Args {
    fn on_file(self, path: &Path) -> anyhow::Result<Status> {
        anyhow::ensure!(!self.oracle, message!("needs-a-game", what = "--oracle"));
        super::problem_file::solve(path, &self.files.paths)
    }

    fn on_game<C: Listed>(self) -> anyhow::Result<Status> {
        let answer = if self.oracle { C::oracle } else { C::solve };
        let tally = read_cases(&self.files.paths, |found| {
            Ok(writeln!(io::stdout(), "{}", answer(&found.case))?)
        })?;
        Ok(Status::finding_if(tally.invalid > 0))
    }
}
