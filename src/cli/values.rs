//! Flags that several commands share. A bad value gets a message with the legal range.

use crate::messages::{Message, message};
use crate::model::Case;
use anyhow::Context;
use std::ops::{Range, RangeInclusive};

const MAX_JOBS: u64 = 256;

/// The address space that one job's threads and their heaps reserve, and the least that they can do with.
const SPACE_PER_JOB: u64 = 320 << 20;
const LEAST_SPACE_PER_JOB: u64 = 16 << 20;

/// A parser for a whole number in a range.
pub fn number_in(legal: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, Message> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| legal.contains(number));
        number
            .ok_or_else(|| message!("flag-whole-number", low = *legal.start(), high = *legal.end()))
    }
}

/// `N` or `LO..HI`, both ends included. Without a value, every legal size.
pub fn sizes<C: Case>(text: Option<&str>) -> anyhow::Result<RangeInclusive<usize>> {
    let Some(text) = text else { return Ok(C::SIZES) };
    let (low, high) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let size = |text: &str| text.parse().ok().filter(|size| C::SIZES.contains(size));
    let range =
        size(low).zip(size(high)).map(|(low, high)| low..=high).filter(|range| !range.is_empty());
    let (problem, legal) = (C::PROBLEM, crate::model::span(&C::SIZES));
    range.with_context(|| message!("flag-sizes", problem, legal, given = format!("{text:?}")))
}

/// The indices that `--start` and `--count` name.
pub fn positions(start: u64, count: u64) -> anyhow::Result<Range<u64>> {
    let end = start
        .checked_add(count)
        .with_context(|| message!("flag-start", count, most = u64::MAX - count))?;
    Ok(start..end)
}

/// Below 2^32, so that every JSON reader keeps it exact.
pub fn fresh_seed() -> u64 {
    rand::random::<u32>().into()
}

#[derive(clap::Args)]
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
