//! `gen NUMBER` and `gen FILE.py`: print the cases of a problem whose generator takes draws.

use super::problem::{Named, Opening};
use super::values::{Jobs, fresh_seed};
use super::{Status, note};
use crate::draws::plain::RUN;
use crate::messages::message;
use crate::native::ordered::write_in_order;
use crate::problem::settings::{number_in, positions};
use crate::problem::{Problem, TestCase};
use crate::programmers::Opened;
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
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    #[value(help = message!("help-format-json"))]
    Json,
    #[value(help = message!("help-format-args"))]
    Args,
}

impl Format {
    fn text(self, problem: &dyn Problem, case: &TestCase) -> String {
        match self {
            Self::Json => problem.record(case) + "\n",
            Self::Args => {
                let expected = case.expected().map(|it| format!("{it}\n"));
                case.standard_input() + &expected.unwrap_or_default() + "\n"
            }
        }
    }
}

impl Args {
    pub fn run(self, named: &Named) -> anyhow::Result<Status> {
        let indices = positions(self.start, self.count)?;
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let tell_seed = || self.seed.is_none().then(|| note(message!("fresh-seed", seed)));
        let bar = super::progress::of_output(self.count, 2 * RUN);
        if let Named::BuiltIn(built_in) = named {
            let problem = Opened::new(built_in, true);
            tell_seed();
            // The last cases of a run are the largest, so a thread takes a whole run.
            let fill = |chunk, out: &mut Vec<u8>| {
                let run = (indices.start + chunk * RUN..indices.end).take(RUN as usize);
                for index in run {
                    bar.inc(1);
                    out.extend(
                        self.format.text(&problem, &problem.printed(seed, index)).as_bytes(),
                    );
                }
            };
            write_in_order(io::stdout(), self.count.div_ceil(RUN), self.jobs.count()?, fill)?;
            return Ok(Status::Fine);
        }
        named.open(Opening::default(), |problem| {
            tell_seed();
            for index in indices {
                bar.inc(1);
                write!(
                    io::stdout(),
                    "{}",
                    self.format.text(problem, &problem.generate(seed, index)?)
                )?;
            }
            Ok(Status::Fine)
        })
    }
}
