//! `gen corpus verify`: makes each case again from its recipe, and compares it with its file.

use crate::cli::{Status, note, unless_pipe_closed};
use crate::games::Game;
use crate::games::generate::recipe::Recipe;
use crate::games::model::Case;
use crate::messages::escape::printable_path;
use crate::messages::{Message, message};
use crate::native::corpus::{read_manifest, verify};
use serde::Deserialize;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = message!("help-verify-examples"))]
pub struct Args {
    #[arg(value_name = "DIR", help = message!("help-verify-folder"))]
    pub folder: PathBuf,
}

impl Args {
    pub fn run<C: Case>(self) -> anyhow::Result<Status> {
        let manifest = read_manifest(&self.folder)?;
        let make = |recipe: &serde_json::Value| {
            let recipe = Recipe::deserialize(recipe)
                .map_err(|it| message!("verbatim", text = it.to_string()))?;
            Ok(recipe.make::<C>().map_err(|refusal| refusal.0)?.into())
        };
        let differences = verify(&Game::<C>::new(), make, &self.folder, &manifest)?;
        let print = |(path, difference): &(PathBuf, Message)| {
            writeln!(io::stdout(), "{}: {difference}", printable_path(path))
        };
        unless_pipe_closed(differences.iter().try_for_each(print))?;
        let cases = manifest.cases.len();
        note(message!("verify-tally", cases, differences = differences.len()));
        Ok(Status::finding_if(!differences.is_empty()))
    }
}
