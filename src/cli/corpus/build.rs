//! `gen corpus build`: writes a small set of cases that catches every known fault.

use crate::cli::values::number_in;
use crate::cli::{Status, note, progress};
use crate::corpus::build::{DEFAULT_COUNT, DEFAULT_SEED};
use crate::messages::message;
use crate::native::corpus::build;
use crate::native::interrupt;
use crate::problems::{Listed, Task};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = message!("help-build-examples"))]
#[command(allow_negative_numbers = true)]
pub struct Args {
    #[arg(long, value_name = "DIR", help = message!("help-build-out"))]
    out: PathBuf,
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED, value_parser = number_in(0..=u64::MAX), help = message!("help-build-seed"))]
    seed: u64,
    #[arg(long, value_name = "K", default_value_t = DEFAULT_COUNT, value_parser = number_in(1..=100_000), help = message!("help-build-count"))]
    count: u64,
}

impl Task for Args {
    type Output = anyhow::Result<Status>;

    fn run<C: Listed>(self) -> Self::Output {
        interrupt::defer()?;
        let (count, bar) = (self.count as usize, progress::bar(self.count));
        bar.set_message(message!("progress-cases").to_string());
        let is_complete =
            build::<C>(&self.out, self.seed, count, |done| bar.set_position(done as u64))?;
        drop(bar);
        note(message!("corpus-written", cases = count, path = self.out.as_path(), is_complete));
        Ok(Status::Fine)
    }
}
