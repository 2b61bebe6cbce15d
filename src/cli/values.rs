//! Flags that several commands share.

use crate::messages::message;
use crate::problem::settings::number_in;

const MAX_JOBS: u64 = 256;

/// The address space that one job's threads and their heaps reserve, and the least that they can do with.
const SPACE_PER_JOB: u64 = 320 << 20;
const LEAST_SPACE_PER_JOB: u64 = 16 << 20;

/// Below 2^32, so that every JSON reader keeps it exact.
pub fn fresh_seed() -> u64 {
    rand::random::<u32>().into()
}

#[derive(Default, clap::Args)]
pub struct Jobs {
    #[arg(long, value_name = "J", allow_negative_numbers = true, value_parser = number_in(1..=MAX_JOBS), help = message!("help-flag-jobs"))]
    jobs: Option<u64>,
}

impl Jobs {
    /// No result depends on the number, so under `ulimit -v` it is lowered to what is safe.
    pub fn count(&self) -> anyhow::Result<usize> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from) as u64;
        let space = crate::native::address_space_limit().unwrap_or(u64::MAX);
        let most = (space / SPACE_PER_JOB).max(1);
        if let Some(jobs) = self.jobs.filter(|&jobs| jobs > most.max(space / LEAST_SPACE_PER_JOB)) {
            anyhow::bail!(message!("flag-jobs", megabytes = space >> 20, jobs, most));
        }
        Ok(self.jobs.unwrap_or(cores).min(most) as usize)
    }
}
