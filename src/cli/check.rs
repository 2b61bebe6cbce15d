//! `gen check`.

use super::input::{Files, read_cases};
use super::{Job, Outcome, note};
use crate::corpus::subject::Subject;
use crate::picture::counted;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gen check block my-cases.jsonl")]
pub struct Args {
    #[command(flatten)]
    files: Files,
}

impl Job for Args {
    fn run<C: Subject>(self) -> anyhow::Result<Outcome> {
        let tally = read_cases::<C>(&self.files.paths, |_| Ok(()))?;
        let (cases, invalid, wrong) =
            (counted(tally.valid + tally.invalid, "case"), tally.invalid, tally.misanswered);
        note(format_args!("{cases}: {invalid} invalid, {wrong} with a wrong expected answer"));
        Ok(Outcome::finding_if(tally.has_flaws()))
    }
}
