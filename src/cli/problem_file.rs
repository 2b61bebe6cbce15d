//! `gen FILE.py`: prints the cases of a problem file.

use super::values::fresh_seed;
use super::{Status, note};
use crate::messages::message;
use crate::native::{interrupt, problem_file};
use crate::problem::Problem;
use crate::problem::settings::{number_in, positions};
use crate::search::Limits;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true, override_usage = "gen FILE.py [OPTIONS]")]
pub struct Args {
    #[arg(value_name = "FILE.py", help = message!("help-file-path"))]
    path: PathBuf,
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
    pub fn run(self) -> anyhow::Result<Status> {
        let indices = positions(self.start, self.count)?;
        let seed = self.seed.unwrap_or_else(fresh_seed);
        interrupt::defer()?;
        problem_file::open(&self.path, None, Limits::JUDGE, |problem| {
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
