//! `gen check`: validates cases, and the answers that come with them.

use super::input::{Files, read_cases};
use super::{ForProblem, Status};
use crate::games::Listed;
use crate::messages::message;
use std::path::Path;

#[derive(clap::Args)]
#[command(after_help = message!("help-check-examples"))]
pub struct Args {
    #[command(flatten)]
    files: Files,
}

impl ForProblem for Args {
    fn on_file(self, path: &Path) -> anyhow::Result<Status> {
        super::problem_file::check(path, &self.files.paths)
    }

    fn on_game<C: Listed>(self) -> anyhow::Result<Status> {
        Ok(read_cases::<C>(&self.files.paths, |_| Ok(()))?.tell())
    }
}
