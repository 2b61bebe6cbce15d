//! Which of a game's cases to try, from cheap to costly.
//!
//! Most bugs show on a tiny case, and a failure there needs little shrinking, so small cases come
//! first. The plan is endless, and any position of it can be made without those before it, so a
//! run can be shared among machines. Its default part is finite.

use super::Game;
use super::generate::recipe::{default_corpus, examples};
use super::generate::{Generator, Options, edits};
use super::model::{Case, Record};
use super::shrink::Shrinker;
use crate::draws::random::Random;
use crate::problem::{Attempt, Candidate, Cases, Effort, Origin, Plan, Problem, Stage, TestCase};
use anyhow::Result;
use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// Corpus cases above this N wait for the last stage.
const LARGEST_CHEAP: usize = 34;
/// Where the smallest size has more cases than this, a sample of so many is tried.
const SMALLEST_CASES: usize = 1600;
/// Sizes, and how many fresh cases each strategy makes at them.
const FRESH_CASES: [(RangeInclusive<usize>, u64); 2] = [(0..=8, 80), (9..=20, 8)];
/// A plan for only some sizes is topped up until it has about a full plan's cases or cells.
const FULL_PLAN_CASES: usize = 2500;
const FULL_PLAN_CELLS: usize = 400_000;

type Staged<C> = (Stage, Record<C>);

pub struct GamePlan<'a, C: 'static> {
    game: &'a Game<C>,
    seed: u64,
    /// The default part. It is made when it is first needed, so the user's cases run at once.
    listed: OnceCell<Vec<Staged<C>>>,
    /// One for each strategy. They take turns after the default part.
    more: Vec<Generator<C>>,
}

impl<C: Case> Plan for GamePlan<'_, C> {
    fn default_length(&self) -> u64 {
        self.listed().len() as u64
    }

    fn case(&self, position: u64) -> Result<Option<TestCase>> {
        let more = || self.more[(position % self.more.len() as u64) as usize].record(position);
        Ok(Some(self.at(position).map_or_else(more, |(_, record)| record.clone()).into()))
    }

    fn stage(&self, position: u64) -> Stage {
        self.at(position).map_or(Stage::More, |&(stage, _)| stage)
    }

    fn shrink(&self, failing: TestCase, fails: &mut Attempt<'_>) -> Result<TestCase> {
        let mut shrinker = Shrinker::new(failing.game::<C>().clone());
        while let Some(case) = shrinker.propose() {
            match fails(&TestCase::of_game(case.clone()))? {
                Candidate::Accepted => shrinker.accept(case),
                Candidate::Rejected => {}
                Candidate::OutOfTime => break,
            }
        }
        Ok(TestCase::of_game(shrinker.best().clone()))
    }

    fn admits(&self, case: &TestCase) -> bool {
        self.game.sizes.contains(&case.size())
    }

    fn smallest(&self) -> Vec<TestCase> {
        let cases = self.game.smallest_cases().iter().cloned().map(TestCase::of_game);
        cases.filter(|case| self.admits(case)).collect()
    }

    fn varied(&self, like: &TestCase) -> Cases<'_> {
        Box::new(varied_cases::<C>(like.size()).map(TestCase::of_game).map(Ok))
    }

    fn middle_sizes(&self) -> [usize; 3] {
        [14, 20, 28]
    }

    /// The corners of the largest cases, those with the most items first.
    fn contenders(&self, size: usize, _: Option<&TestCase>) -> Cases<'_> {
        let mut largest = Vec::from_iter(self.listed().iter().map(|(_, record)| record));
        largest.retain(|it| 10 * it.case.size() >= 9 * self.game.sizes.end());
        largest.sort_by_cached_key(|it| Reverse((it.case.size(), it.case.parts().items.len())));
        let corner = move |it: &Record<C>| self.resized(&it.clone().into(), size, Effort::Known);
        Box::new(largest.into_iter().map(corner).filter_map(Result::transpose))
    }

    /// The top left corner.
    fn resized(&self, case: &TestCase, size: usize, effort: Effort) -> Result<Option<TestCase>> {
        let whole = if let Some(Origin::Whole(whole)) = &case.origin { whole } else { case };
        if size >= whole.size() {
            return Ok(Some(whole.clone()));
        }
        let corner = edits::mend::<C>(whole.game::<C>().parts().resized(size));
        let Some(mut corner) = corner.map(TestCase::of_game) else { return Ok(None) };
        corner.origin = Some(Origin::Whole(whole.clone().into()));
        self.game.answer(corner, effort).map(Some)
    }
}

impl<C: Case> Game<C> {
    /// Those of the game, whatever its plan's sizes.
    pub fn smallest_cases(&self) -> &[C] {
        self.smallest.get_or_init(smallest_cases)
    }
}

impl<'a, C: Case> GamePlan<'a, C> {
    pub fn new(game: &'a Game<C>, seed: u64) -> Self {
        Self { game, seed, listed: OnceCell::new(), more: generators(seed, game.sizes.clone()) }
    }

    /// `None` after the default part.
    fn at(&self, position: u64) -> Option<&Staged<C>> {
        self.listed().get(usize::try_from(position).ok()?)
    }

    fn listed(&self) -> &[Staged<C>] {
        self.listed.get_or_init(|| {
            let (cheap, costly): (Vec<_>, Vec<_>) =
                default_corpus::<C>().into_iter().partition(|it| it.case.size() <= LARGEST_CHEAP);
            let extreme = self.game.sizes.clone().flat_map(|size| extreme_cases(self.seed, size));
            let stages = [
                (Stage::Examples, examples().collect()),
                (
                    Stage::Smallest,
                    self.game.smallest_cases().iter().cloned().map(Record::of).collect(),
                ),
                (Stage::Corpus, cheap),
                (Stage::Fresh, self.fresh_cases()),
                (Stage::Sizes, extreme.collect()),
                (Stage::Large, costly),
            ];
            let mut listed = Vec::new();
            for (stage, mut records) in stages {
                records.retain(|record| self.game.sizes.contains(&record.case.size()));
                listed.extend(records.into_iter().map(|record| (stage, record)));
            }
            let mut seen = HashSet::new();
            listed.retain(|(_, record)| seen.insert(record.case.clone()));
            if self.game.sizes != C::SIZES {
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
        for (band, count) in FRESH_CASES {
            let low = *band.start().max(self.game.sizes.start());
            let high = *band.end().min(self.game.sizes.end());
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
        let first_index = FRESH_CASES[0].1;
        for (generator, index) in self.more.iter().cycle().zip(first_index..) {
            if listed.len() >= FULL_PLAN_CASES || cells >= FULL_PLAN_CELLS {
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
    let share = all().count().div_ceil(SMALLEST_CASES);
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
pub fn varied_cases<C: Case>(size: usize) -> impl Iterator<Item = C> {
    let above = |more: usize| (size + more).min(*C::SIZES.end());
    let near = generators::<C>(0, size..=above(4));
    let far = generators::<C>(0, above(5)..=above(10));
    (0..).map(move |number: usize| {
        let (list, turn) = if number % 8 == 7 { (&far, number / 8) } else { (&near, number) };
        list[turn % list.len()].case(number as u64).0
    })
}

/// A generator for each strategy that works at any of these sizes, whether or not `mix` has it.
pub fn generators<C: Case>(seed: u64, sizes: RangeInclusive<usize>) -> Vec<Generator<C>> {
    let options = Options::seeded(seed).sizes(sizes);
    let generator = |name| options.clone().strategy(name).generator().ok();
    C::STRATEGIES.iter().filter_map(|strategy| generator(strategy.name)).collect()
}
