//! The cases of a corpus, in their order and with their names.
//!
//! The statement's examples come first, then the selected cases and some fillers by size, and then
//! random cases for as long as more are wanted. The same seed and count give the same files for
//! ever, so nothing here may change what it yields.

use super::CorpusProblem;
use super::manifest::sha256;
use super::select::{Pick, select};
use crate::generate::manifest::{Listing, Recipe, examples};
use crate::generate::{Generator, Options};
use crate::messages::message;
use crate::model::{Case, Record, Refusal};
use std::collections::HashSet;
use std::fmt;

pub const DEFAULT_SEED: u64 = 0;
pub const DEFAULT_COUNT: u64 = 100;

/// A corpus before it is written. Its cases are made as they are taken, since it may be large.
pub struct Corpus<C: Case> {
    first: Vec<Pick<C>>,
    /// The hashes of the cases so far.
    seen: HashSet<String>,
    any_size: Generator<C>,
    count: usize,
    /// Whether it catches every fault and covers every feature.
    pub is_complete: bool,
}

/// A case and its place in the corpus.
pub struct Numbered<C> {
    pick: Pick<C>,
    number: usize,
    digits: usize,
}

/// Our solver and our oracle differ on this record, so it must not be written.
#[derive(Debug)]
pub struct Disagreement(String);

impl<C: CorpusProblem> Corpus<C> {
    pub fn new(seed: u64, count: usize) -> Result<Self, Refusal> {
        let selection = select::<C>(seed)?;
        let needed = examples::<C>().count() + selection.picks.len();

        // Room that is left goes to the sizes that no case has yet, from the smallest.
        let is_unused =
            |size: &usize| selection.picks.iter().all(|pick| pick.record.case.size() != *size);
        let mut spare_generators = Vec::new();
        for (size, strategy) in C::SIZES.filter(is_unused).zip(C::EDITION.fillers.iter().cycle()) {
            spare_generators.push(Options::seeded(seed).size(size).strategy(strategy).generator()?);
        }
        let spare = (0..DEFAULT_COUNT).flat_map(|index| {
            spare_generators.iter().map(move |generator| filler(generator.record(index)))
        });

        let mut seen = HashSet::new();
        let wanted = examples().map(example).chain(selection.picks).chain(spare);
        let mut first: Vec<Pick<C>> = wanted
            .filter(|pick| seen.insert(sha256(pick.record.case.encode())))
            .take(count.min(needed.max(DEFAULT_COUNT as usize)))
            .collect();
        // The examples have no origin, so they stay in front.
        first.sort_by_cached_key(|Pick { record, .. }| {
            record.origin.map(|_| (record.case.size(), record.case.piece_count()))
        });
        let is_complete = selection.missed == 0 && count >= needed;
        Ok(Self { first, seen, any_size: Options::seeded(seed).generator()?, count, is_complete })
    }

    pub fn into_cases(self) -> impl Iterator<Item = Numbered<C>> {
        let Self { first, mut seen, any_size, count, .. } = self;
        let more = (0..)
            .map(move |index| filler(any_size.record(index)))
            .filter(move |pick| seen.insert(sha256(pick.record.case.encode())));
        let digits = number_width(count);
        let picks = first.into_iter().chain(more).zip(1..=count);
        picks.map(move |(pick, number)| Numbered { pick, number, digits })
    }
}

impl<C: Case> Numbered<C> {
    /// Its entry in the manifest and its file's text, once the oracle has confirmed its answer.
    pub fn into_file(self) -> Result<(Listing, String), Disagreement> {
        let Self { pick: Pick { record, topic, purpose }, number, digits } = self;
        if record.case.oracle() != record.expected {
            return Err(Disagreement(record.to_string()));
        }
        let (file, text) = (format!("{number:0digits$}-{topic}.json"), format!("{record}\n"));
        let recipe = Recipe::of(&record).unwrap_or(Recipe::Example { example: number });
        Ok((Listing { file, recipe, sha256: sha256(&text), purpose }, text))
    }
}

/// How many digits the numbers in the names of so many files have, so that the names sort.
pub fn number_width(count: usize) -> usize {
    count.to_string().len().max(3)
}

fn example<C>(record: Record<C>) -> Pick<C> {
    Pick { record, topic: "example".into(), purpose: message!("purpose-example").to_string() }
}

fn filler<C>(record: Record<C>) -> Pick<C> {
    let topic = format!("random-{}", record.origin.map_or("", |origin| origin.strategy));
    Pick { record, topic, purpose: message!("purpose-filler").to_string() }
}

impl fmt::Display for Disagreement {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        message!("solver-and-oracle-differ", record = self.0.as_str()).fmt(out)
    }
}

impl std::error::Error for Disagreement {}
