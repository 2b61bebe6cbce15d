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

use super::{For, Status};
use crate::games::{AnyGame, with_game};
use crate::messages::message;
use crate::native::corpus::read_manifest;
use anyhow::Context;
use std::path::Path;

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
            Self::Build(it) => with_game!(it.problem.game()?, C => it.args.run::<C>()),
            Self::List(args) => with_game!(game_of(&args.folder)?, C => args.run::<C>()),
            Self::Verify(args) => with_game!(game_of(&args.folder)?, C => args.run::<C>()),
            Self::Grade(it) => with_game!(it.problem.game()?, C => it.args.run::<C>()),
            Self::Export(args) => with_game!(args.problem()?, C => args.run::<C>()),
        }
    }
}

fn game_of(folder: &Path) -> anyhow::Result<AnyGame> {
    let name = read_manifest(folder)?.problem;
    AnyGame::named(&name).with_context(|| message!("manifest-problem", name = format!("{name:?}")))
}
