//! Which cases to try, from cheap to costly. The plan is endless; its default part is finite.

use crate::corpus::manifest::{Manifest, examples};
use crate::corpus::subject::Subject;
use crate::{Generator, Options, Record};
use std::ops::{Range, RangeInclusive};

/// Corpus cases above this N wait for the last stage.
const LARGEST_CHEAP: usize = 34;
/// Sizes, and how many fresh cases each strategy makes at them.
const FRESH: [(RangeInclusive<usize>, u64); 2] = [(0..=8, 80), (9..=20, 8)];
const MORE: &str = "more fresh cases";

pub struct Plan<C: Subject> {
    /// The default part, each case with the name of its stage.
    fixed: Vec<(&'static str, Record<C>)>,
    more: Generator<C>,
}

impl<C: Subject> Plan<C> {
    /// `own` are the user's cases. Every case is within `sizes`.
    pub fn new(seed: u64, sizes: RangeInclusive<usize>, own: Vec<C>) -> anyhow::Result<Self> {
        let corpus = Manifest::embedded::<C>()?
            .records::<C>()?
            .into_iter()
            .filter(|record| record.origin.is_some());
        let (cheap, costly): (Vec<_>, Vec<_>) =
            corpus.partition(|record| record.case.size() <= LARGEST_CHEAP);
        let smallest = C::all(*C::SIZES.start())?
            .take_while(|case| sizes.contains(&case.size()))
            .step_by(C::SMALLEST_STRIDE);
        let mut fresh = Vec::new();
        for (band, count) in FRESH {
            fresh.extend(of_every_strategy(
                seed,
                *band.start().max(sizes.start())..=*band.end().min(sizes.end()),
                count,
            )?);
        }
        let largest =
            of_every_strategy(seed, (FRESH[1].0.end() + 1).max(*sizes.end())..=*sizes.end(), 1)?;
        let stages = [
            ("your cases", own.into_iter().map(Record::of).collect()),
            ("official examples", examples().collect()),
            ("smallest cases", smallest.map(Record::of).collect()),
            ("corpus cases", cheap),
            ("fresh cases from every strategy", fresh),
            ("large and slow cases", [largest, costly].concat()),
        ];
        let fixed = stages
            .into_iter()
            .flat_map(|(stage, records)| records.into_iter().map(move |record| (stage, record)));
        Ok(Self {
            fixed: fixed.filter(|(_, record)| sizes.contains(&record.case.size())).collect(),
            more: Options::seeded(seed).sizes(sizes).generator()?,
        })
    }

    pub fn default_length(&self) -> u64 {
        self.fixed.len() as u64
    }

    pub fn record(&self, position: u64) -> Record<C> {
        self.fixed_at(position)
            .map_or_else(|| self.more.record(position), |(_, record)| record.clone())
    }

    pub fn stage(&self, position: u64) -> &'static str {
        self.fixed_at(position).map_or(MORE, |&(stage, _)| stage)
    }

    /// The stages that these positions reach, each with its number of cases.
    pub fn stages(&self, positions: Range<u64>) -> Vec<(&'static str, u64)> {
        let [start, end] = [positions.start, positions.end]
            .map(|position| position.min(self.default_length()) as usize);
        let fixed = self.fixed[start..end]
            .chunk_by(|a, b| a.0 == b.0)
            .map(|stage| (stage[0].0, stage.len() as u64));
        let more = positions.end - positions.start - (end - start) as u64;
        fixed.chain((more > 0).then_some((MORE, more))).collect()
    }

    fn fixed_at(&self, position: u64) -> Option<&(&'static str, Record<C>)> {
        self.fixed.get(usize::try_from(position).ok()?)
    }
}

/// `count` cases of each strategy, the smallest first.
fn of_every_strategy<C: Subject>(
    seed: u64,
    sizes: RangeInclusive<usize>,
    count: u64,
) -> anyhow::Result<Vec<Record<C>>> {
    let mut records = Vec::new();
    for strategy in C::STRATEGIES.iter().filter(|strategy| strategy.share > 0 && !sizes.is_empty())
    {
        let generator =
            Options::seeded(seed).sizes(sizes.clone()).strategy(strategy.name).generator::<C>()?;
        records.extend((0..count).map(|index| generator.record(index)));
    }
    records.sort_by_key(|record| record.case.size());
    Ok(records)
}
