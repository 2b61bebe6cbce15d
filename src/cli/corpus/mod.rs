//! `gen corpus`: the commands for sets of cases.
//!
//! Those that take a corpus's folder learn the problem from its manifest.

mod build;
mod export;
mod grade;
mod jury;
mod list;
mod package;
mod solutions;
mod table;
mod verify;

use super::problem::{Named, Opening};
use super::{For, Status};
use crate::corpus::manifest::Manifest;
use crate::messages::message;
use crate::native::corpus::read_manifest;
use crate::problem::Problem;
use anyhow::Context;
use std::path::{Path, PathBuf};

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = message!("help-corpus-build"))]
    Build(For<build::Args>),
    #[command(about = message!("help-corpus-list"))]
    List(list::Args),
    #[command(about = message!("help-corpus-verify"))]
    Verify(verify::Args),
    #[command(about = message!("help-corpus-grade"))]
    Grade(For<grade::Args>),
    #[command(about = message!("help-corpus-export"))]
    Export(export::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::Build(it) => it.args.run(&it.problem),
            Self::List(args) => args.run(),
            Self::Verify(args) => args.run(),
            Self::Grade(it) => it.args.run(&it.problem),
            Self::Export(args) => args.run(),
        }
    }
}

/// A corpus's manifest, and the problem that this names.
struct Stored {
    manifest: Manifest,
    named: Named,
    against: Option<PathBuf>,
}

impl Stored {
    fn of(folder: &Path) -> anyhow::Result<Self> {
        let manifest = read_manifest(folder)?;
        let name = &manifest.problem;
        let named = match &manifest.problem_file {
            Some(path) => Some(Named::File(folder.join(path))),
            None => Named::parse(name.as_ref()).ok().filter(|it| it.file().is_none()),
        };
        let named =
            named.with_context(|| message!("manifest-problem", name = format!("{name:?}")))?;
        Ok(Self { against: manifest.against.as_ref().map(|it| folder.join(it)), named, manifest })
    }

    fn open<T>(&self, work: impl FnOnce(&dyn Problem) -> anyhow::Result<T>) -> anyhow::Result<T> {
        self.named.open(Opening { against: self.against.as_deref(), ..Opening::default() }, work)
    }
}
