//! `gen decode`.

use super::{Job, Outcome};
use crate::Record;
use crate::corpus::subject::Subject;
use anyhow::Context;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gen decode block fuzz/artifacts/block/crash-* | gen show block"
)]
pub struct Args {
    /// Inputs of the fuzz target that has the problem's name
    #[arg(value_name = "ARTIFACT", required = true)]
    artifacts: Vec<PathBuf>,
}

impl Job for Args {
    fn run<C: Subject>(self) -> anyhow::Result<Outcome> {
        for path in self.artifacts {
            let bytes =
                std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            let case = C::decode(&bytes);
            // The fuzzer may have saved this input because the solver is wrong on it.
            writeln!(io::stdout(), "{}", Record { expected: case.oracle(), case, origin: None })?;
        }
        Ok(Outcome::Fine)
    }
}
