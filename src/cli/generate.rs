//! `gen PROBLEM`: prints generated cases.
//!
//! Each case depends on its index alone, so threads make chunks of them side by side.

use super::values::{Jobs, fresh_seed};
use super::{Status, note};
use crate::games::format::{self, svg, terminal};
use crate::games::generate::settings::{counts, sizes};
use crate::games::generate::{MIX, Options};
use crate::games::model::{Case, Record};
use crate::messages::message;
use crate::native::ordered::write_in_order;
use crate::problem::settings::{number_in, positions};
use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, ensure};
use std::io::{self, BufWriter, Write};

/// About how many cells a thread turns into text at a time: a few hundred kilobytes of it.
const CELLS_PER_CHUNK: usize = 80_000;
/// A record costs as much again as so many cells, for the rest of its line.
const CELLS_PER_RECORD: usize = 50;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    #[arg(long, value_name = "N|LO..HI", help = message!("help-generate-n"))]
    n: Option<String>,
    #[arg(long, value_name = "S", value_parser = number_in(0..=u64::MAX), help = message!("help-generate-seed"))]
    seed: Option<u64>,
    #[arg(long, value_name = "K", value_parser = number_in(0..=u64::MAX), help = message!("help-generate-count"))]
    count: Option<u64>,
    #[arg(long, value_name = "I", default_value_t = 0, value_parser = number_in(0..=u64::MAX), help = message!("help-generate-start"))]
    start: u64,
    #[arg(long, value_name = "NAME", default_value = MIX, help = message!("help-generate-strategy"))]
    strategy: String,
    #[arg(long, value_name = "K", help = message!("help-generate-pieces"))]
    pieces: Option<String>,
    #[arg(long, value_name = "K", help = message!("help-generate-answer"))]
    answer: Option<String>,
    #[arg(long, requires = "n", conflicts_with_all = ["seed", "strategy", "pieces", "answer"], help = message!("help-generate-all"))]
    all: bool,
    #[arg(long, value_name = "F", value_enum, default_value_t = Format::Json)]
    format: Format,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    #[value(help = message!("help-format-json"))]
    Json,
    #[value(help = message!("help-format-args"))]
    Args,
    #[value(help = message!("help-format-text"))]
    Text,
    #[value(help = message!("help-format-grid"))]
    Grid,
    #[value(help = message!("help-format-svg"))]
    Svg,
}

type Writer<C> = fn(&mut Vec<u8>, &Record<C>);

impl Args {
    pub fn run<C: Case>(self) -> anyhow::Result<Status> {
        if self.all { self.enumerate::<C>() } else { self.generate::<C>() }.map(|()| Status::Fine)
    }

    fn generate<C: Case>(self) -> anyhow::Result<()> {
        let sizes = sizes::<C>(self.n.as_deref())?;
        let count = self.count.unwrap_or(1);
        let indices = positions(self.start, count)?;
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let generator = Options::seeded(seed)
            .sizes(sizes.clone())
            .strategy(&self.strategy)
            .counts(counts(self.pieces.as_deref(), self.answer.as_deref())?)
            .generator::<C>()?;
        // A record shows its own seed.
        if self.seed.is_none() && self.format != Format::Json {
            note(message!("fresh-seed", seed));
        }
        let Some(write) = self.writer() else {
            return print_svg(indices.map(|index| generator.record(index).case));
        };
        let per_chunk =
            CELLS_PER_CHUNK / (C::GRID_NAMES.len() * sizes.end().pow(2) + CELLS_PER_RECORD);
        let bar = super::progress::of_output(count, 100 * per_chunk as u64);
        let fill = |chunk: u64, out: &mut Vec<u8>| {
            for index in (indices.start + chunk * per_chunk as u64..indices.end).take(per_chunk) {
                write(out, &generator.record(index));
            }
            bar.inc(per_chunk as u64);
        };
        write_in_order(io::stdout(), count.div_ceil(per_chunk as u64), self.jobs.count()?, fill)
            .context(message!("cannot-write-cases"))
    }

    fn enumerate<C: Case>(self) -> anyhow::Result<()> {
        let (size, largest) = sizes::<C>(self.n.as_deref())?.into_inner();
        ensure!(size == largest, message!("flag-all-needs-size", size));
        let [start, count] = [self.start, self.count.unwrap_or(u64::MAX)]
            .map(|number| number.try_into().unwrap_or(usize::MAX));
        let cases = C::all(size)?.skip(start).take(count);
        let Some(write) = self.writer() else { return print_svg(cases) };
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        let mut text = Vec::new();
        for case in cases {
            text.clear();
            write(&mut text, &Record::of(case));
            out.write_all(&text)?;
        }
        Ok(out.flush()?)
    }

    /// What appends one record, for the formats that can be streamed.
    fn writer<C: Case>(&self) -> Option<Writer<C>> {
        let has_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        Some(match self.format {
            Format::Json => |out, record| format::Format::Json.write(out, record),
            Format::Args => |out, record| format::Format::Args.write(out, record),
            Format::Text => |out, record| format::Format::Text.write(out, record),
            Format::Grid if has_colour => |out, record| {
                out.extend((terminal::render(&record.case.picture(), true) + "\n").bytes())
            },
            Format::Grid => |out, record| out.extend(format!("{}\n", record.case).bytes()),
            Format::Svg => return None,
        })
    }
}

fn print_svg<C: Case>(cases: impl Iterator<Item = C>) -> anyhow::Result<()> {
    let most = svg::MOST_PICTURES;
    let pictures: Vec<_> = cases.take(most + 1).map(|case| case.picture()).collect();
    ensure!(pictures.len() <= most, message!("flag-svg-count", most));
    Ok(io::stdout().write_all(svg::render(&pictures, &[]).as_bytes())?)
}
