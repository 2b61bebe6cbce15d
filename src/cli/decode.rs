//! `gen decode`: turns the inputs that a fuzzer saved into records.

use super::Status;
use crate::messages::message;
use crate::model::Record;
use crate::problems::{Listed, Task};
use anyhow::Context;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(
    after_help = message!("help-decode-examples")
)]
pub struct Args {
    #[arg(value_name = "ARTIFACT", required = true, help = message!("help-decode-artifacts"))]
    artifacts: Vec<PathBuf>,
}

impl Task for Args {
    type Output = anyhow::Result<Status>;

    fn run<C: Listed>(self) -> Self::Output {
        for path in self.artifacts {
            let bytes = std::fs::read(&path)
                .with_context(|| message!("cannot-read", path = path.as_path()))?;
            let case = C::decode(&bytes);
            // The fuzzer may have saved this input because the solver is wrong on it.
            writeln!(io::stdout(), "{}", Record::from_oracle(case))?;
        }
        Ok(Status::Fine)
    }
}
