//! Which cases to try, from cheap to costly.
//!
//! Most bugs show on a tiny case, and a failure there needs little shrinking, so small cases come
//! first. The plan is endless, and any position of it can be made without those before it, so a
//! run can be shared among machines. Its default part is finite.

use crate::draws::random::Random;
use crate::games::generate::manifest::{default_corpus, examples};
use crate::games::generate::{Generator, Options, edits};
use crate::games::model::{Case, Record, Refusal, check_sizes};
use crate::stress::{Stage, budgets};
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

/// Corpus cases above this N wait for the last stage.
const LARGEST_CHEAP: usize = 34;

type Staged<C> = (Stage, Record<C>);

/// An endless, numbered list of cases to try.
pub struct Plan<C: 'static> {
    seed: u64,
    pub(super) sizes: RangeInclusive<usize>,
    /// Solves the caller's cases, and those of experiments.
    pub(super) answer: fn(C) -> Record<C>,
    own: Vec<Staged<C>>,
    smallest: OnceLock<Vec<C>>,
    /// The rest of the default part. It is made when it is first needed, so the caller's cases run at once.
    built_in: OnceLock<Vec<Staged<C>>>,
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
        Ok(Self::answered_by(Record::of, seed, sizes, own))
    }

    /// A plan whose first case, and all experiments on it, never call the fast solver.
    pub(crate) fn by_oracle(first: C) -> Self {
        Self::answered_by(Record::from_oracle, 0, C::SIZES, vec![first])
    }

    fn answered_by(
        answer: fn(C) -> Record<C>,
        seed: u64,
        sizes: RangeInclusive<usize>,
        own: Vec<C>,
    ) -> Self {
        let own = own.into_iter().filter(|case| sizes.contains(&case.size()));
        Self {
            seed,
            answer,
            own: own.map(|case| (Stage::Own, answer(case))).collect(),
            smallest: OnceLock::new(),
            built_in: OnceLock::new(),
            more: generators(seed, sizes.clone()),
            sizes,
        }
    }

    /// How many cases the default part has.
    pub fn default_length(&self) -> u64 {
        (self.own.len() + self.built_in().len()) as u64
    }

    /// The case at a position, counted from 0.
    pub fn record(&self, position: u64) -> Record<C> {
        match self.listed(position) {
            Some((_, record)) => record.clone(),
            None => self.more[(position % self.more.len() as u64) as usize].record(position),
        }
    }

    /// The stage that a position belongs to.
    pub fn stage(&self, position: u64) -> Stage {
        self.listed(position).map_or(Stage::More, |&(stage, _)| stage)
    }

    /// `None` after the default part.
    pub(super) fn listed(&self, position: u64) -> Option<&Staged<C>> {
        let position = usize::try_from(position).ok()?;
        self.own.get(position).or_else(|| self.built_in().get(position - self.own.len()))
    }

    /// Those of the problem, whatever the plan's sizes.
    pub(super) fn smallest_cases(&self) -> &[C] {
        self.smallest.get_or_init(smallest_cases)
    }

    fn built_in(&self) -> &[Staged<C>] {
        self.built_in.get_or_init(|| {
            let (cheap, costly): (Vec<_>, Vec<_>) =
                default_corpus::<C>().into_iter().partition(|it| it.case.size() <= LARGEST_CHEAP);
            let extreme = self.sizes.clone().flat_map(|size| extreme_cases(self.seed, size));
            let stages = [
                (Stage::Examples, examples().collect()),
                (Stage::Smallest, self.smallest_cases().iter().cloned().map(Record::of).collect()),
                (Stage::Corpus, cheap),
                (Stage::Fresh, self.fresh_cases()),
                (Stage::Sizes, extreme.collect()),
                (Stage::Large, costly),
            ];
            let mut listed = Vec::new();
            for (stage, mut records) in stages {
                records.retain(|record| self.sizes.contains(&record.case.size()));
                listed.extend(records.into_iter().map(|record| (stage, record)));
            }
            let mut seen = HashSet::new();
            listed.retain(|(_, record)| seen.insert(record.case.clone()));
            if self.sizes != C::SIZES {
                self.top_up(&mut listed, seen);
            }
            // Fresh cases go from small to large, and the other stages have an order of their own.
            listed.sort_by_key(|(stage, it)| {
                (*stage, (*stage == Stage::Fresh).then(|| it.case.size()))
            });
            listed
        })
    }

    fn fresh_cases(&self) -> Vec<Record<C>> {
        let mut records = Vec::new();
        for (band, count) in budgets::FRESH_CASES {
            let low = *band.start().max(self.sizes.start());
            let high = *band.end().min(self.sizes.end());
            for generator in generators::<C>(self.seed, low..=high) {
                records.extend((0..count).map(|index| generator.record(index)));
            }
        }
        records
    }

    /// Adds fresh cases until the plan is about as much work as one for all sizes.
    fn top_up(&self, listed: &mut Vec<Staged<C>>, mut seen: HashSet<C>) {
        let mut cells: usize = listed.iter().map(|(_, record)| record.case.size().pow(2)).sum();
        // The other stages have used the lower indices.
        let first_index = budgets::FRESH_CASES[0].1;
        for (generator, index) in self.more.iter().cycle().zip(first_index..) {
            if listed.len() >= budgets::FULL_PLAN_CASES || cells >= budgets::FULL_PLAN_CELLS {
                break;
            }
            let record = generator.record(index);
            cells += record.case.size().pow(2);
            if seen.insert(record.case.clone()) {
                listed.push((Stage::Fresh, record));
            }
        }
    }
}

/// The cases of the smallest size in their order. Of too many, one is drawn from each equal share.
fn smallest_cases<C: Case>() -> Vec<C> {
    let all = || C::all(*C::SIZES.start()).expect("the smallest size can be listed");
    let share = all().count().div_ceil(budgets::SMALLEST_CASES);
    let mut random = Random::new(0, 0, 0, "smallest");
    let mut cases = all();
    let mut drawn = Vec::new();
    let mut rest_of_share = 0;
    loop {
        let skipped = random.below(share);
        let Some(case) = cases.nth(rest_of_share + skipped) else { return drawn };
        drawn.push(case);
        rest_of_share = share - skipped - 1;
    }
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

/// Endless cases from every strategy. Most have this size or one a little above it. Every eighth is larger,
/// so that there are large answers too.
pub(super) fn varied_cases<C: Case>(size: usize) -> impl Iterator<Item = C> {
    let above = |more: usize| (size + more).min(*C::SIZES.end());
    let near = generators::<C>(0, size..=above(4));
    let far = generators::<C>(0, above(5)..=above(10));
    (0..).map(move |number: usize| {
        let (list, turn) = if number % 8 == 7 { (&far, number / 8) } else { (&near, number) };
        list[turn % list.len()].case(number as u64).0
    })
}

/// A generator for each strategy that works at any of these sizes, whether or not `mix` has it.
pub(super) fn generators<C: Case>(seed: u64, sizes: RangeInclusive<usize>) -> Vec<Generator<C>> {
    let options = Options::seeded(seed).sizes(sizes);
    let generator = |name| options.clone().strategy(name).generator().ok();
    C::STRATEGIES.iter().filter_map(|(strategy, _)| generator(strategy.name)).collect()
}
