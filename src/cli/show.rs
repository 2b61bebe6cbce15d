//! `gen show`: draws each case that it reads, and explains its answer.

use super::input::{Files, read_cases};
use super::{ForProblem, Status, note};
use crate::corpus::manifest;
use crate::games::Listed;
use crate::games::format::{svg, terminal};
use crate::messages::message;
use anyhow::ensure;
use std::io::Write;

#[derive(clap::Args)]
#[command(after_help = message!("help-show-examples"))]
pub struct Args {
    #[arg(long, value_name = "F", value_enum, default_value_t = Format::Grid)]
    format: Format,
    #[command(flatten)]
    files: Files,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    #[value(help = message!("help-format-grid"))]
    Grid,
    #[value(help = message!("help-format-svg"))]
    Svg,
}

impl ForProblem for Args {
    fn on_game<C: Listed>(self) -> anyhow::Result<Status> {
        let mut out = anstream::stdout().lock();
        let mut pictures = Vec::new();
        let mut names = Vec::new();
        let tally = read_cases::<C>(&self.files.paths, |found| {
            match self.format {
                Format::Grid => writeln!(out, "{}", terminal::render(&found.case.picture(), true))?,
                Format::Svg => {
                    pictures.push(found.case.picture());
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
