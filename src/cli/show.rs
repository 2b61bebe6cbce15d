//! `gen show`: draws each case that it reads, and explains its answer.

use super::input::{Answers, InputFiles, Inputs};
use super::{Status, note};
use crate::corpus::manifest;
use crate::games::Game;
use crate::games::format::{svg, terminal};
use crate::games::model::Case;
use crate::messages::message;
use anyhow::ensure;
use std::io::Write;

#[derive(clap::Args)]
#[command(after_help = message!("help-show-examples"))]
pub struct Args {
    #[arg(long, value_name = "F", value_enum, default_value_t = Format::Grid)]
    format: Format,
    #[command(flatten)]
    files: InputFiles,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    #[value(help = message!("help-format-grid"))]
    Grid,
    #[value(help = message!("help-format-svg"))]
    Svg,
}

impl Args {
    pub fn run<C: Case>(self) -> anyhow::Result<Status> {
        let mut out = anstream::stdout().lock();
        let mut pictures = Vec::new();
        let mut names = Vec::new();
        let tally =
            Inputs::of(&self.files.paths).read(&Game::<C>::new(), Answers::Checked, |found| {
                let picture = found.case.game::<C>().picture();
                match self.format {
                    Format::Grid => writeln!(out, "{}", terminal::render(&picture, true))?,
                    Format::Svg => {
                        pictures.push(picture);
                        names.push(found.name());
                    }
                }
                let most = svg::MOST_PICTURES;
                ensure!(pictures.len() <= most, message!("svg-too-many", most));
                Ok(())
            })?;
        if !pictures.is_empty() {
            out.write_all(svg::render(&pictures, &names).as_bytes())?;
        } else if let [path] = &self.files.paths[..]
            && path.join(manifest::FILE).exists()
        {
            note(message!("show-hint-list", path));
        }
        Ok(Status::finding_if(tally.invalid > 0))
    }
}
