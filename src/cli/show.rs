//! `gen show`.

use super::input::{Files, read_cases};
use super::{Job, Outcome};
use crate::corpus::subject::Subject;
use crate::format::{svg, terminal};
use anyhow::ensure;
use std::io::Write;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gen show block board.txt\n  gen show puzzle --format svg case.json > case.svg"
)]
pub struct Args {
    #[arg(long, value_name = "F", value_enum, default_value_t = Format::Grid)]
    format: Format,
    #[command(flatten)]
    files: Files,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A picture for the terminal, coloured unless piped or NO_COLOR is set
    Grid,
    /// A picture for a browser
    Svg,
}

impl Job for Args {
    fn run<C: Subject>(self) -> anyhow::Result<Outcome> {
        let (mut out, mut pictures) = (anstream::stdout().lock(), Vec::new());
        let tally = read_cases::<C>(&self.files.paths, |found| {
            match self.format {
                Format::Grid => writeln!(out, "{}", terminal::render(&found.case.picture(), true))?,
                Format::Svg => pictures.push(found.case.picture()),
            }
            ensure!(
                pictures.len() <= svg::MOST_PICTURES,
                "an SVG holds 1..{} cases",
                svg::MOST_PICTURES
            );
            Ok(())
        })?;
        if !pictures.is_empty() {
            out.write_all(svg::render(&pictures).as_bytes())?;
        }
        Ok(Outcome::finding_if(tally.invalid > 0))
    }
}
