//! `gen solve`: prints the answer to each case that it reads.

use super::Status;
use super::input::{Files, read_cases};
use crate::messages::message;
use crate::problems::{Listed, Task};
use std::io::{self, Write};
use std::path::Path;

#[derive(clap::Args)]
#[command(
    after_help = message!("help-solve-examples")
)]
pub struct Args {
    #[arg(long, help = message!("help-solve-oracle"))]
    oracle: bool,
    #[command(flatten)]
    files: Files,
}

impl Args {
    pub fn run_on_file(self, path: &Path) -> anyhow::Result<Status> {
        anyhow::ensure!(!self.oracle, message!("needs-a-game", what = "--oracle"));
        super::problem_file::solve(path, &self.files.paths)
    }
}

impl Task for Args {
    type Output = anyhow::Result<Status>;

    fn run<C: Listed>(self) -> Self::Output {
        let answer = if self.oracle { C::oracle } else { C::solve };
        let tally = read_cases(&self.files.paths, |found| {
            Ok(writeln!(io::stdout(), "{}", answer(&found.case))?)
        })?;
        Ok(Status::finding_if(tally.invalid > 0))
    }
}
