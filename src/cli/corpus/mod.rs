//! `gen corpus`.

mod build;
mod export;
mod grade;
mod solutions;
mod verify;

use super::{For, Outcome, ProblemName};
use crate::corpus::manifest::Manifest;
use anyhow::anyhow;
use clap::ValueEnum;
use std::path::Path;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a small set of cases that catches every known fault
    Build(For<build::Args>),
    /// Make each case of a corpus again from its manifest, and compare
    Verify(verify::Args),
    /// Say which faults and features a set of cases catches and misses
    Grade(For<grade::Args>),
    /// Write a corpus for another tool
    Export(export::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Outcome> {
        match self {
            Self::Build(command) => command.run(),
            Self::Verify(args) => problem_of(&args.folder)?.run(args),
            Self::Grade(command) => command.run(),
            Self::Export(args) => problem_of(&args.folder)?.run(args),
        }
    }
}

fn problem_of(folder: &Path) -> anyhow::Result<ProblemName> {
    let name = Manifest::read(folder)?.problem;
    ProblemName::from_str(&name, false)
        .map_err(|_| anyhow!("the manifest is for an unknown problem, {name:?}"))
}
