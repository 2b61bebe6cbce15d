//! `gen block` and `gen puzzle`.

use super::ordered::write_in_order;
use super::values::{Jobs, fresh_seed, number_in, positions, sizes};
use super::{Job, Outcome, note};
use crate::corpus::subject::Subject;
use crate::format::{json, plain, svg, terminal};
use crate::generate::MIX;
use crate::strategy::Counts;
use crate::{Case, Options, Record};
use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, ensure};
use std::io::{self, BufWriter, Write};

/// About how many cells a thread turns into text at a time: a few hundred kilobytes of it.
const CELLS_PER_CHUNK: usize = 80_000;

const EXAMPLES: &str = "\
Examples:
  gen block --n 50 --seed 7
  gen block --n 8 --strategy chain --answer 5 --format grid
  gen puzzle --n 3..10 --count 1000 > cases.jsonl
  gen puzzle --n 3 --all";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// The size, or a range with both ends included [default: every legal size]
    #[arg(long, value_name = "N|LO..HI")]
    n: Option<String>,
    /// The same seed gives the same cases for ever [default: a fresh one, which is shown]
    #[arg(long, value_name = "S", value_parser = number_in(0..=u64::MAX))]
    seed: Option<u64>,
    /// How many cases [default: 1; with --all, all]
    #[arg(long, value_name = "K", value_parser = number_in(0..=u64::MAX))]
    count: Option<u64>,
    /// The index of the first case
    #[arg(long, value_name = "I", default_value_t = 0, value_parser = number_in(0..=u64::MAX))]
    start: u64,
    /// One of the names that `gen strategies` lists
    #[arg(long, value_name = "NAME", default_value = MIX)]
    strategy: String,
    /// Exactly this many pieces (for puzzle, on the table)
    #[arg(long, value_name = "K")]
    pieces: Option<String>,
    /// Exactly this answer
    #[arg(long, value_name = "K")]
    answer: Option<String>,
    /// Every valid case of one size, once
    #[arg(long, requires = "n", conflicts_with_all = ["seed", "strategy", "pieces", "answer"])]
    all: bool,
    #[arg(long, value_name = "F", value_enum, default_value_t = Format::Json)]
    format: Format,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// One record a line
    Json,
    /// Each argument on a line, then the answer: for the judge's "add a test case" boxes
    Args,
    /// N, then rows of numbers: for a program's standard input
    Text,
    /// A picture for the terminal, coloured unless piped or NO_COLOR is set
    Grid,
    /// A picture for a browser
    Svg,
}

type Writer<C> = fn(&mut Vec<u8>, &Record<C>);

impl Job for Args {
    fn run<C: Subject>(self) -> anyhow::Result<Outcome> {
        if self.all { self.enumerate::<C>() } else { self.generate::<C>() }.map(|()| Outcome::Fine)
    }
}

impl Args {
    fn generate<C: Case>(self) -> anyhow::Result<()> {
        let (sizes, count) = (sizes::<C>(self.n.as_deref())?, self.count.unwrap_or(1));
        let indices = positions(self.start, count)?;
        let seed = self.seed.unwrap_or_else(fresh_seed);
        // What is no count at all is refused like one that is too large, with the legal range.
        let count_in =
            |text: &Option<String>| text.as_ref().map(|text| text.parse().unwrap_or(usize::MAX));
        let counts = Counts { pieces: count_in(&self.pieces), answer: count_in(&self.answer) };
        let generator = Options::seeded(seed)
            .sizes(sizes.clone())
            .strategy(&self.strategy)
            .counts(counts)
            .generator::<C>()?;
        // A record shows its own seed.
        if self.seed.is_none() && self.format != Format::Json {
            note(format_args!("seed {seed}"));
        }
        let Some(write) = self.writer() else {
            return print_svg(indices.map(|index| generator.record(index).case));
        };
        let per_chunk = CELLS_PER_CHUNK / (C::GRID_NAMES.len() * sizes.end().pow(2) + 50);
        write_in_order(
            io::stdout(),
            count.div_ceil(per_chunk as u64),
            self.jobs.count(),
            |chunk, out| {
                for index in (indices.start + chunk * per_chunk as u64..indices.end).take(per_chunk)
                {
                    write(out, &generator.record(index));
                }
            },
        )
        .context("cannot write the cases")
    }

    fn enumerate<C: Case>(self) -> anyhow::Result<()> {
        let sizes = sizes::<C>(self.n.as_deref())?;
        ensure!(
            sizes.start() == sizes.end(),
            "--all needs one size, such as --n {}",
            sizes.start()
        );
        let [start, count] = [self.start, self.count.unwrap_or(u64::MAX)]
            .map(|number| number.try_into().unwrap_or(usize::MAX));
        let cases = C::all(*sizes.start())?.skip(start).take(count);
        let Some(write) = self.writer() else { return print_svg(cases) };
        let (mut out, mut text) =
            (BufWriter::with_capacity(1 << 16, io::stdout().lock()), Vec::new());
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
            Format::Json => json::write,
            Format::Args => {
                |out, record| plain::write_args(out, record.case.grids(), record.expected)
            }
            Format::Text => |out, record| plain::write_text(out, record.case.grids()),
            Format::Grid if has_colour => |out, record| {
                out.extend((terminal::render(&record.case.picture(), true) + "\n").bytes())
            },
            Format::Grid => |out, record| out.extend(format!("{}\n", record.case).bytes()),
            Format::Svg => return None,
        })
    }
}

fn print_svg<C: Case>(cases: impl Iterator<Item = C>) -> anyhow::Result<()> {
    let pictures: Vec<_> = cases.take(svg::MOST_PICTURES + 1).map(|case| case.picture()).collect();
    ensure!(
        pictures.len() <= svg::MOST_PICTURES,
        "with --format svg, --count must be in 0..{}",
        svg::MOST_PICTURES
    );
    Ok(io::stdout().write_all(svg::render(&pictures).as_bytes())?)
}
