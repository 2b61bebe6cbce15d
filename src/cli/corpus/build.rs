//! `gen corpus build`.

use crate::cli::values::number_in;
use crate::cli::{Job, Outcome, note, progress};
use crate::corpus::build::{DEFAULT_COUNT, DEFAULT_SEED, build};
use crate::corpus::subject::Subject;
use crate::interrupt;
use crate::picture::counted;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gen corpus build block --out cases")]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// The folder. A corpus in it is replaced; other files are kept
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Another seed gives other cases of the same strength
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED, value_parser = number_in(0..=u64::MAX))]
    seed: u64,
    /// How many cases
    #[arg(long, value_name = "K", default_value_t = DEFAULT_COUNT, value_parser = number_in(1..=100_000))]
    count: u64,
}

impl Job for Args {
    fn run<C: Subject>(self) -> anyhow::Result<Outcome> {
        interrupt::defer()?;
        let (count, bar) = (self.count as usize, progress::bar(self.count));
        bar.set_message("cases");
        let is_complete =
            build::<C>(&self.out, self.seed, count, |done| bar.set_position(done as u64))?;
        drop(bar);
        let strength = match is_complete {
            true => "every catalogued fault is caught and every feature covered",
            false => "some faults or features are missed; `gen corpus grade` lists them",
        };
        note(format_args!(
            "wrote {} to {}: {strength}",
            counted(count, "case"),
            self.out.display()
        ));
        Ok(Outcome::Fine)
    }
}
