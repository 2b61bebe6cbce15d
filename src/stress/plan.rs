//! Which cases to try, from cheap to costly.
//!
//! Most bugs show on a tiny case, and a failure there needs little shrinking, so small cases come
//! first. The plan is endless, and any position of it can be made without those before it, so a
//! run can be shared among machines. Its default part is finite.

use crate::generate::manifest::{default_corpus, examples};
use crate::generate::{Generator, Options, edits};
use crate::messages::message;
use crate::model::{Case, Record, Refusal, check_sizes};
use crate::random::Random;
use std::fmt;
use std::ops::{Range, RangeInclusive};

/// Where the smallest size has more cases than this, only so many of them are tried.
const MOST_SMALLEST: usize = 1600;
/// Corpus cases above this N wait for the last stage.
const LARGEST_CHEAP: usize = 34;
/// Sizes, and how many fresh cases each strategy makes at them.
const FRESH: [(RangeInclusive<usize>, u64); 2] = [(0..=8, 80), (9..=20, 8)];
/// A plan for only some sizes is topped up until it has about a full plan's cases or cells.
const FULL_LENGTH: usize = 2500;
const FULL_CELLS: usize = 400_000;

/// A part of a plan. The stages come in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[non_exhaustive]
pub enum Stage {
    /// The cases that the caller gave.
    #[serde(rename = "your cases")]
    Own,
    /// The statement's examples.
    #[serde(rename = "official examples")]
    Examples,
    /// Cases of the smallest legal size.
    #[serde(rename = "smallest cases")]
    Smallest,
    /// The default corpus, without its largest cases.
    #[serde(rename = "corpus cases")]
    Corpus,
    /// Seeded cases from every strategy.
    #[serde(rename = "fresh cases from every strategy")]
    Fresh,
    /// For each N, a crowded case and one with the extreme ids.
    #[serde(rename = "every size")]
    Sizes,
    /// The cases that cost most to run.
    #[serde(rename = "large and slow cases")]
    Large,
    /// The endless rest, after the default part.
    #[serde(rename = "more fresh cases")]
    More,
}

/// An endless, numbered list of cases to try.
pub struct Plan<C: Case> {
    /// The default part.
    fixed: Vec<(Stage, Record<C>)>,
    /// One for each strategy. They take turns after the default part.
    more: Vec<Generator<C>>,
}

impl<C: Case> Plan<C> {
    /// The plan whose cases all lie within `sizes`. The caller's `own` cases come first.
    ///
    /// # Errors
    /// If the problem does not have these sizes.
    pub fn new(seed: u64, sizes: RangeInclusive<usize>, own: Vec<C>) -> Result<Self, Refusal> {
        check_sizes::<C>(&sizes)?;
        let (&low, &high) = (sizes.start(), sizes.end());
        let (cheap, costly): (Vec<_>, Vec<_>) =
            default_corpus::<C>().into_iter().partition(|it| it.case.size() <= LARGEST_CHEAP);
        let smallest = if low == *C::SIZES.start() { smallest_cases()? } else { Vec::new() };
        let mut fresh = Vec::new();
        for (band, count) in FRESH {
            fresh.extend(fresh_cases(seed, low.max(*band.start())..=high.min(*band.end()), count));
        }

        let stages = [
            (Stage::Own, own.into_iter().map(Record::of).collect()),
            (Stage::Examples, examples().collect()),
            (Stage::Smallest, smallest),
            (Stage::Corpus, cheap),
            (Stage::Fresh, fresh),
            (Stage::Sizes, sizes.clone().flat_map(|size| extreme_cases(seed, size)).collect()),
            (Stage::Large, costly),
        ];
        let mut fixed = Vec::new();
        for (stage, records) in stages {
            let within = records.into_iter().filter(|record| sizes.contains(&record.case.size()));
            fixed.extend(within.map(|record| (stage, record)));
        }
        if sizes != C::SIZES {
            top_up(&mut fixed, &generators(seed, sizes.clone()));
        }
        Ok(Self { fixed, more: generators(seed, sizes) })
    }

    /// How many cases the default part has.
    pub fn default_length(&self) -> u64 {
        self.fixed.len() as u64
    }

    /// The case at a position, counted from 0.
    pub fn record(&self, position: u64) -> Record<C> {
        match self.fixed_at(position) {
            Some((_, record)) => record.clone(),
            None => self.more[(position % self.more.len() as u64) as usize].record(position),
        }
    }

    /// The stage that a position belongs to.
    pub fn stage(&self, position: u64) -> Stage {
        self.fixed_at(position).map_or(Stage::More, |&(stage, _)| stage)
    }

    /// The stages that these positions reach, each with its number of cases.
    pub(super) fn stages(&self, positions: Range<u64>) -> Vec<(Stage, u64)> {
        let length = self.default_length();
        let fixed =
            &self.fixed[positions.start.min(length) as usize..positions.end.min(length) as usize];
        let mut stages: Vec<(Stage, u64)> =
            fixed.chunk_by(|a, b| a.0 == b.0).map(|run| (run[0].0, run.len() as u64)).collect();
        let more = positions.end.saturating_sub(positions.start.max(length));
        if more > 0 {
            stages.push((Stage::More, more));
        }
        stages
    }

    /// The position of the case of the default part that is likely to cost a solution most.
    pub(super) fn costliest(&self, positions: Range<u64>) -> Option<u64> {
        let fixed =
            positions.map_while(|position| Some((position, &self.fixed_at(position)?.1.case)));
        let largest = fixed.clone().map(|(_, case)| case.size()).max()?;
        let of_that_size = fixed.filter(|(_, case)| case.size() == largest);
        of_that_size.max_by_key(|(_, case)| case.parts().items.len()).map(|(position, _)| position)
    }

    /// The plan's cases of the smallest legal size.
    pub(super) fn smallest(&self) -> impl Iterator<Item = &C> {
        self.fixed.iter().filter(|(stage, _)| *stage == Stage::Smallest).map(|(_, it)| &it.case)
    }

    fn fixed_at(&self, position: u64) -> Option<&(Stage, Record<C>)> {
        self.fixed.get(usize::try_from(position).ok()?)
    }
}

/// The cases of the smallest size in their order, or a fixed random sample of them.
fn smallest_cases<C: Case>() -> Result<Vec<Record<C>>, Refusal> {
    // Reservoir sampling, which needs no count beforehand.
    let (mut random, mut kept) = (Random::new(0, 0, 0, "smallest"), Vec::new());
    for (position, case) in C::all(*C::SIZES.start())?.enumerate() {
        if position < MOST_SMALLEST {
            kept.push((position, case));
        } else if let Some(slot) = kept.get_mut(random.below(position + 1)) {
            *slot = (position, case);
        }
    }
    kept.sort_by_key(|&(position, _)| position);
    Ok(kept.into_iter().map(|(_, case)| Record::of(case)).collect())
}

/// A sparse case in which every piece counts, and a crowded one. Where there are ids, the first pieces
/// of both get the extreme ones.
fn extreme_cases<C: Case>(seed: u64, size: usize) -> impl Iterator<Item = Record<C>> {
    let by_answer = |strategy| {
        let generator = Options::seeded(seed).size(size).strategy(strategy).generator::<C>();
        let mut records: Vec<_> = generator.iter().flat_map(|it| it.records().take(3)).collect();
        records.sort_by_key(|record| record.expected);
        records.into_iter()
    };
    let sparse = by_answer(C::ALL_COUNT).find(|record| record.expected > 0);
    sparse.into_iter().chain(by_answer(C::CROWDED).next_back()).filter_map(|record| {
        if C::MAX_ID == 0 {
            return Some(record);
        }
        let mut parts = record.case.parts();
        let extremes = [C::MAX_ID, 1, C::MAX_ID.min(128)];
        parts.items.iter_mut().zip(extremes).for_each(|(item, id)| item.id = id);
        edits::mend(parts).map(Record::of)
    })
}

/// Adds fresh cases before the large ones.
fn top_up<C: Case>(fixed: &mut Vec<(Stage, Record<C>)>, generators: &[Generator<C>]) {
    let mut cells: usize = fixed.iter().map(|(_, record)| record.case.size().pow(2)).sum();
    // The other stages have used the lower indices.
    let first_index = FRESH[0].1;
    for (generator, index) in generators.iter().cycle().zip(first_index..) {
        if fixed.len() >= FULL_LENGTH || cells >= FULL_CELLS {
            break;
        }
        let record = generator.record(index);
        cells += record.case.size().pow(2);
        fixed.push((Stage::Fresh, record));
    }
    let size_if_fresh =
        |stage, record: &Record<C>| if stage == Stage::Fresh { record.case.size() } else { 0 };
    fixed.sort_by_key(|(stage, record)| (*stage, size_if_fresh(*stage, record)));
}

/// A generator for each strategy that works at any of these sizes, whether or not `mix` has it.
pub(super) fn generators<C: Case>(seed: u64, sizes: RangeInclusive<usize>) -> Vec<Generator<C>> {
    let options = Options::seeded(seed).sizes(sizes);
    let generator = |name| options.clone().strategy(name).generator().ok();
    C::STRATEGIES.iter().filter_map(|strategy| generator(strategy.name)).collect()
}

/// `count` cases of each strategy, the smallest first.
fn fresh_cases<C: Case>(seed: u64, sizes: RangeInclusive<usize>, count: u64) -> Vec<Record<C>> {
    let mut records = Vec::new();
    for generator in generators::<C>(seed, sizes) {
        records.extend((0..count).map(|index| generator.record(index)));
    }
    records.sort_by_key(|record| record.case.size());
    records
}

impl fmt::Display for Stage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Self::Own => message!("stage-own"),
            Self::Examples => message!("stage-examples"),
            Self::Smallest => message!("stage-smallest"),
            Self::Corpus => message!("stage-corpus"),
            Self::Fresh => message!("stage-fresh"),
            Self::Sizes => message!("stage-sizes"),
            Self::Large => message!("stage-large"),
            Self::More => message!("stage-more"),
        };
        name.fmt(out)
    }
}
