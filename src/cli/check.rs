//! `gen check`: validates cases, and the answers that come with them.

use super::input::{Answers, InputFiles, Inputs};
use super::problem::{Named, Opening};
use super::{Status, note};
use crate::messages::message;

#[derive(clap::Args)]
#[command(after_help = message!("help-check-examples"))]
pub struct Args {
    #[command(flatten)]
    files: InputFiles,
}

impl Args {
    pub fn run(self, named: &Named) -> anyhow::Result<Status> {
        let inputs = Inputs::before_opening(named, &self.files.paths)?;
        let tally =
            named.open(Opening::default(), |it| inputs.read(it, Answers::Checked, |_| Ok(())))?;
        let (cases, invalid, wrong) =
            (tally.valid + tally.invalid, tally.invalid, tally.misanswered);
        note(match tally.unchecked {
            0 => message!("check-tally", cases, invalid, answers = tally.answered, wrong),
            unchecked => message!("read-tally-unchecked", cases, invalid, wrong, unchecked),
        });
        Ok(Status::finding_if(tally.has_flaws()))
    }
}
