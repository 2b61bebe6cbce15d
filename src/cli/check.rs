//! `gen check`: validates cases, and the answers that come with them.

use super::input::{Files, read_cases};
use super::{Status, note};
use crate::messages::message;
use crate::problems::{Listed, Task};
use std::path::Path;

#[derive(clap::Args)]
#[command(after_help = message!("help-check-examples"))]
pub struct Args {
    #[command(flatten)]
    files: Files,
}

impl Args {
    pub fn run_on_file(self, path: &Path) -> anyhow::Result<Status> {
        super::problem_file::check(path, &self.files.paths)
    }
}

impl Task for Args {
    type Output = anyhow::Result<Status>;

    fn run<C: Listed>(self) -> Self::Output {
        let tally = read_cases::<C>(&self.files.paths, |_| Ok(()))?;
        let (invalid, wrong) = (tally.invalid, tally.misanswered);
        note(message!(
            "check-tally",
            cases = tally.valid + invalid,
            invalid,
            answers = tally.answered,
            wrong
        ));
        Ok(Status::finding_if(tally.has_flaws()))
    }
}
