//! `gen NUMBER` and `gen FILE.py`: print the cases of a problem whose generator takes draws.

use super::problem::{Named, Opening};
use super::values::fresh_seed;
use super::{Status, note};
use crate::messages::message;
use crate::problem::settings::{number_in, positions};
use std::io::{self, Write};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true, override_usage = "gen <NUMBER|TITLE|FILE.py> [OPTIONS]")]
pub struct Args {
    #[arg(long, value_name = "S", value_parser = number_in(0..=u64::MAX), help = message!("help-generate-seed"))]
    seed: Option<u64>,
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = number_in(0..=u64::MAX), help = message!("help-file-count"))]
    count: u64,
    #[arg(long, value_name = "I", default_value_t = 0, value_parser = number_in(0..=u64::MAX), help = message!("help-generate-start"))]
    start: u64,
    #[arg(long, value_name = "F", value_enum, default_value_t = Format::Json)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    #[value(help = message!("help-format-json"))]
    Json,
    #[value(help = message!("help-format-args"))]
    Args,
}

impl Args {
    pub fn run(self, named: &Named) -> anyhow::Result<Status> {
        let indices = positions(self.start, self.count)?;
        let seed = self.seed.unwrap_or_else(fresh_seed);
        named.open(Opening { has_stated_limits: true, ..Opening::default() }, |problem| {
            if self.seed.is_none() {
                note(message!("fresh-seed", seed));
            }
            for index in indices {
                let case = problem.generate(seed, index)?;
                let text = match self.format {
                    Format::Json => problem.record(&case),
                    Format::Args => {
                        let expected = case.expected().map(|it| format!("{it}\n"));
                        case.standard_input() + &expected.unwrap_or_default()
                    }
                };
                writeln!(io::stdout(), "{text}")?;
            }
            Ok(Status::Fine)
        })
    }
}
