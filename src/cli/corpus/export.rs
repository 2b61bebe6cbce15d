//! `gen corpus export`.

use crate::cli::input::read_cases;
use crate::cli::{Job, Outcome, note};
use crate::corpus::export::{Target, export};
use crate::corpus::subject::Subject;
use crate::picture::counted;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gen corpus export cases --to kattis --out blockgame")]
pub struct Args {
    /// A folder that `gen corpus build` wrote. Cases that you added to it are exported too
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// The layout to write
    #[arg(long, value_enum)]
    to: Target,
    /// A new or empty folder; for cph, a new file
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
}

impl Job for Args {
    fn run<C: Subject>(self) -> anyhow::Result<Outcome> {
        let mut cases = Vec::new();
        let tally = read_cases::<C>(&[self.folder], |found| {
            cases.push((found.path.into(), found.case));
            Ok(())
        })?;
        if tally.has_flaws() {
            note("nothing was exported");
            return Ok(Outcome::Finding);
        }
        let count = export(cases, self.to, &self.out)?;
        note(format_args!("wrote {} to {}", counted(count, "case"), self.out.display()));
        Ok(Outcome::Fine)
    }
}
