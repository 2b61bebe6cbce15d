//! `gen corpus verify`.

use crate::cli::{Job, Outcome, note, unless_pipe_closed};
use crate::corpus::manifest::Manifest;
use crate::corpus::subject::Subject;
use crate::corpus::verify::{Difference, verify};
use crate::format::text::shown;
use crate::picture::counted;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gen corpus verify cases")]
pub struct Args {
    /// A folder that `gen corpus build` wrote
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
}

impl Job for Args {
    fn run<C: Subject>(self) -> anyhow::Result<Outcome> {
        let manifest = Manifest::read(&self.folder)?;
        let differences = verify::<C>(&self.folder, &manifest)?;
        let print = |(path, difference): &Difference| {
            writeln!(io::stdout(), "{}: {difference}", shown(path))
        };
        unless_pipe_closed(differences.iter().try_for_each(print))?;
        note(format_args!(
            "{} in the manifest, {}",
            counted(manifest.cases.len(), "case"),
            counted(differences.len(), "difference")
        ));
        Ok(Outcome::finding_if(!differences.is_empty()))
    }
}
