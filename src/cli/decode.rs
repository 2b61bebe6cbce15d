//! `gen decode`: turns the inputs that a fuzzer saved into records.

use super::Status;
use crate::games::model::Case;
use crate::games::model::Record;
use crate::messages::message;
use anyhow::Context;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = message!("help-decode-examples"))]
pub struct Args {
    #[arg(value_name = "ARTIFACT", required = true, help = message!("help-decode-artifacts"))]
    artifacts: Vec<PathBuf>,
}

impl Args {
    pub fn run<C: Case>(self) -> anyhow::Result<Status> {
        for path in self.artifacts {
            let bytes =
                std::fs::read(&path).with_context(|| message!("cannot-read", path = &path))?;
            let case = C::decode(&bytes);
            // The fuzzer may have saved this input because the solver is wrong on it.
            writeln!(io::stdout(), "{}", Record::from_oracle(case))?;
        }
        Ok(Status::Fine)
    }
}
