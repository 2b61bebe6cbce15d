//! Writing a corpus.

use super::manifest::{self, Listing, Manifest, Recipe, examples, sha256};
use super::replace::Replacement;
use super::select::{Pick, select};
use super::subject::Subject;
use crate::{Options, interrupt};
use anyhow::{Context, ensure};
use rayon::prelude::*;
use std::collections::HashSet;
use std::path::Path;

pub const DEFAULT_SEED: u64 = 0;
pub const DEFAULT_COUNT: u64 = 100;

/// How many cases are checked and written between two looks at the Ctrl-C flag.
const BATCH: usize = 128;

/// Builds `count` cases in `folder`, and returns whether they reach every fault and feature.
pub fn build<C: Subject>(
    folder: &Path,
    seed: u64,
    count: usize,
    progress: impl Fn(usize),
) -> anyhow::Result<bool> {
    let replacement = Replacement::begin(folder)?;
    let selection = select::<C>(seed)?;
    let needed = examples::<C>().count() + selection.picks.len();

    let mut seen = HashSet::new();
    let mut is_new = |pick: &Pick<C>| seen.insert(sha256(pick.record.case.encode()));
    // Room that is left goes to the sizes that no case has yet, from the smallest.
    let is_unused =
        |size: &usize| selection.picks.iter().all(|pick| pick.record.case.size() != *size);
    let unused_sizes = C::SIZES.filter(is_unused).zip(C::FILLERS.iter().cycle());
    let of_size = |(size, strategy): (usize, &&str)| {
        Options::seeded(seed).size(size).strategy(strategy).generator::<C>()
    };
    let spare: Vec<_> = unused_sizes.map(of_size).collect::<Result<_, _>>()?;
    let spare = (0..DEFAULT_COUNT)
        .flat_map(|index| spare.iter().map(move |generator| generator.record(index)));
    let any_size = Options::seeded(seed).generator::<C>()?;
    let filler = |record: crate::Record<C>| {
        let strategy = record.origin.map_or("", |origin| origin.strategy);
        Pick {
            record,
            topic: format!("random-{strategy}"),
            purpose: "random, for faults that nobody has thought of".into(),
        }
    };
    let example = |record| Pick {
        record,
        topic: "example".into(),
        purpose: "an example from the statement".into(),
    };
    let wanted = examples().map(example).chain(selection.picks).chain(spare.map(filler));
    let mut first: Vec<Pick<C>> =
        wanted.filter(&mut is_new).take(count.min(needed.max(DEFAULT_COUNT as usize))).collect();
    first.sort_by_cached_key(|pick| {
        pick.record.origin.map(|_| (pick.record.case.size(), pick.record.case.piece_count()))
    });
    let mut picks =
        first.into_iter().chain(any_size.records().map(filler).filter(is_new)).take(count);

    let digits = count.to_string().len().max(3);
    let mut listings = Vec::new();
    while listings.len() < count {
        interrupt::check()?;
        let batch: Vec<_> = (listings.len() + 1..).zip(picks.by_ref().take(BATCH)).collect();
        let written = batch.into_par_iter().map(|(number, Pick { record, topic, purpose })| {
            ensure!(
                record.case.oracle() == record.expected,
                "solver and oracle differ, which is a bug in gen:\n{record}"
            );
            let (file, text) = (format!("{number:0digits$}-{topic}.json"), format!("{record}\n"));
            replacement.write(&file, &text)?;
            // The examples come first, and only they have no origin.
            let recipe = Recipe::of(&record).unwrap_or(Recipe::Example { example: number });
            Ok(Listing { file, recipe, sha256: sha256(&text), purpose })
        });
        listings.extend(written.collect::<anyhow::Result<Vec<_>>>()?);
        progress(listings.len());
    }
    replacement.write(manifest::FILE, &Manifest::new::<C>(seed, listings).to_text()?)?;
    interrupt::check()?;
    replacement
        .commit()
        .with_context(|| format!("cannot put the corpus in {}", folder.display()))?;
    Ok(selection.missed == 0 && count >= needed)
}
