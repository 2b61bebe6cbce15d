//! `gen show`: draws each case that it reads, and explains its answer.

use super::input::{Answers, InputCase, InputFiles, Inputs};
use super::problem::{Named, Opening};
use super::{Status, note};
use crate::corpus::manifest;
use crate::games::format::{svg, terminal};
use crate::games::model::Case;
use crate::games::{Game, with_game};
use crate::messages::escape::shortened;
use crate::messages::message;
use crate::problem::Explanation;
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
    pub fn run(self, named: &Named) -> anyhow::Result<Status> {
        if let Ok(game) = named.game() {
            return with_game!(game, C => self.pictures::<C>());
        }
        ensure!(
            matches!(self.format, Format::Grid),
            message!("needs-a-game", what = "--format svg")
        );
        let inputs = Inputs::before_opening(named, &self.files.paths)?;
        let tally = named.open(Opening::default(), |problem| {
            inputs.read(problem, Answers::All, |InputCase { case, .. }| {
                let arguments = problem.drawing(&case, &Explanation::default(), false);
                let answer =
                    case.expected().map(|it| format!("return: {}\n", shortened(&it.to_string())));
                Ok(writeln!(anstream::stdout(), "{arguments}{}", answer.unwrap_or_default())?)
            })
        })?;
        Ok(Status::finding_if(tally.invalid > 0))
    }

    fn pictures<C: Case>(self) -> anyhow::Result<Status> {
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
