//! `gen solve`: prints the answer to each case that it reads.

use super::Status;
use super::input::{Answers, InputFiles, Inputs};
use super::problem::{Named, Opening};
use crate::messages::message;
use anyhow::Context;
use std::io::{self, Write};

#[derive(clap::Args)]
#[command(after_help = message!("help-solve-examples"))]
pub struct Args {
    #[arg(long, help = message!("help-solve-oracle"))]
    oracle: bool,
    #[command(flatten)]
    files: InputFiles,
}

impl Args {
    pub fn run(self, named: &Named) -> anyhow::Result<Status> {
        let inputs = Inputs::before_opening(named, &self.files.paths)?;
        let unanswerable = Some((|path| message!("problem-no-solution", path)) as fn(&_) -> _);
        let tally = named.open(Opening { unanswerable, ..Opening::default() }, |problem| {
            inputs.read(problem, Answers::All, |found| {
                let case = if self.oracle {
                    problem.confirm(found.case.clone())
                } else {
                    found.case.clone()
                };
                let answer = case.expected().with_context(|| message!("problem-too-slow"));
                Ok(writeln!(io::stdout(), "{}", answer.with_context(|| found.name())?)?)
            })
        })?;
        Ok(Status::finding_if(tally.invalid > 0))
    }
}
