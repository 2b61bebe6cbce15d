//! `gen corpus verify`: makes each case again from its recipe, and compares it with its file.

use crate::cli::{Status, note, unless_pipe_closed};
use crate::messages::escape::printable_path;
use crate::messages::{Message, message};
use crate::native::corpus::{read_manifest, verify};
use crate::problems::{Listed, Task};
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = message!("help-verify-examples"))]
pub struct Args {
    #[arg(value_name = "DIR", help = message!("help-verify-folder"))]
    pub folder: PathBuf,
}

impl Task for Args {
    type Output = anyhow::Result<Status>;

    fn run<C: Listed>(self) -> Self::Output {
        let manifest = read_manifest(&self.folder)?;
        let differences = verify::<C>(&self.folder, &manifest)?;
        let print = |(path, difference): &(PathBuf, Message)| {
            writeln!(io::stdout(), "{}: {difference}", printable_path(path))
        };
        unless_pipe_closed(differences.iter().try_for_each(print))?;
        note(message!(
            "verify-tally",
            cases = manifest.cases.len(),
            differences = differences.len()
        ));
        Ok(Status::finding_if(!differences.is_empty()))
    }
}
