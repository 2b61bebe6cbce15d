//! Picking generated cases by what they add.

use super::subject::{Feature, Subject};
use crate::{Options, Record, Refusal};
use rayon::prelude::*;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// Cases up to this much above the smallest N are picked for their faults, and are easy to read.
const READABLE_MARGIN: usize = 2;

/// How many further helpings of the sources are tried for goals that the first one misses.
const EXTRA_HELPINGS: u64 = 7;

pub struct Pick<C> {
    pub record: Record<C>,
    /// For the file's name.
    pub topic: String,
    pub purpose: String,
}

pub struct Selection<C> {
    /// The most valuable first.
    pub picks: Vec<Pick<C>>,
    /// How many faults and features no candidate reached.
    pub missed: usize,
}

/// A goal is the index of a fault, or the number of faults plus the index of a feature.
struct Candidate<C> {
    record: Record<C>,
    goals: Vec<usize>,
}

/// Small cases that catch the faults, then as few as we can find that cover the features.
pub fn select<C: Subject>(seed: u64) -> Result<Selection<C>, Refusal> {
    let (features, faults) = (C::all_features(), C::FAULTS.len());
    let goals: HashMap<C::Feature, usize> = features.iter().copied().zip(faults..).collect();
    let (mut pool, mut frequency) = (Vec::new(), vec![0_u64; faults + features.len()]);
    for helping in 0..=EXTRA_HELPINGS {
        let more = candidates::<C>(seed, helping, &goals, &frequency)?;
        more.iter().flat_map(|candidate| &candidate.goals).for_each(|&goal| frequency[goal] += 1);
        pool.extend(more);
        if !frequency.contains(&0) {
            break;
        }
    }

    // A goal that few candidates reach weighs more, so the common ones come along for free.
    let weights: Vec<u64> = frequency.iter().map(|&count| (1 << 32) / count.max(1)).collect();
    let mut is_met = vec![false; weights.len()];
    let mut chosen = cover(&pool, &mut is_met, |candidate, goal| {
        u64::from(goal < faults && is_readable(&candidate.record))
    });
    let readable = chosen.len();
    chosen.extend(cover(&pool, &mut is_met, |_, goal| weights[goal]));
    drop_redundant(&pool, &mut chosen, readable, is_met.len());

    is_met.fill(false);
    let picks = chosen.into_iter().map(|at| {
        let adds = pool[at]
            .goals
            .iter()
            .copied()
            .filter(|&goal| !std::mem::replace(&mut is_met[goal], true));
        describe(pool[at].record.clone(), &adds.collect::<Vec<_>>(), &features)
    });
    Ok(Selection {
        picks: picks.collect(),
        missed: frequency.iter().filter(|&&count| count == 0).count(),
    })
}

fn is_readable<C: Subject>(record: &Record<C>) -> bool {
    record.case.size() <= C::SIZES.start() + READABLE_MARGIN
}

/// The next cases of every source. After the first helping, only those with a new goal.
fn candidates<C: Subject>(
    seed: u64,
    helping: u64,
    goals: &HashMap<C::Feature, usize>,
    frequency: &[u64],
) -> Result<Vec<Candidate<C>>, Refusal> {
    let mut pool: Vec<Candidate<C>> = Vec::new();
    for source in C::SOURCES {
        for &size in source.sizes {
            let generator = Options::seeded(seed)
                .size(size)
                .strategy(source.strategy)
                .counts(source.counts)
                .generator::<C>()?;
            pool.par_extend(
                (helping * source.cases..(helping + 1) * source.cases).into_par_iter().map(
                    |index| {
                        let record = generator.record(index);
                        let catches = |&fault: &usize| {
                            is_readable(&record) && C::FAULTS[fault].is_caught_by(&record.case)
                        };
                        let features = record
                            .case
                            .features()
                            .into_iter()
                            .filter_map(|feature| goals.get(&feature).copied());
                        let mut goals: Vec<usize> =
                            (0..C::FAULTS.len()).filter(catches).chain(features).collect();
                        goals.sort_unstable();
                        goals.dedup();
                        Candidate { record, goals }
                    },
                ),
            );
        }
    }
    // Wrong solvers are slow on large cases, so only a fault that needs one is tried on some.
    for (goal, fault) in C::FAULTS.iter().enumerate() {
        if frequency[goal] == 0 && !pool.iter().any(|candidate| candidate.goals.contains(&goal)) {
            let catching = pool
                .iter_mut()
                .step_by(16)
                .filter(|candidate| fault.is_caught_by(&candidate.record.case));
            catching.take(32).for_each(|candidate| candidate.goals.insert(0, goal));
        }
    }
    pool.retain(|candidate| candidate.goals.iter().any(|&goal| frequency[goal] == 0));
    Ok(pool)
}

/// Takes the candidate with the greatest weight of unmet goals, the smaller on a tie, until none has any.
fn cover<C: Subject>(
    pool: &[Candidate<C>],
    is_met: &mut [bool],
    weight: impl Fn(&Candidate<C>, usize) -> u64,
) -> Vec<usize> {
    let rank = |at: usize, is_met: &[bool]| {
        let unmet = pool[at].goals.iter().filter(|&&goal| !is_met[goal]);
        (
            unmet.map(|&goal| weight(&pool[at], goal)).sum::<u64>(),
            Reverse(pool[at].record.case.size()),
            Reverse(at),
        )
    };
    let mut queue: BinaryHeap<_> = (0..pool.len()).map(|at| rank(at, is_met)).collect();
    let mut chosen = Vec::new();
    // Ranks only fall, so one that is still right when it comes to the top is the best.
    while let Some(old @ (1.., _, Reverse(at))) = queue.pop() {
        let current = rank(at, is_met);
        if current == old {
            pool[at].goals.iter().for_each(|&goal| is_met[goal] = true);
            chosen.push(at);
        } else {
            queue.push(current);
        }
    }
    chosen
}

/// Drops the picks after the first `kept` whose goals all turned out to be met by others.
fn drop_redundant<C>(pool: &[Candidate<C>], chosen: &mut Vec<usize>, kept: usize, goals: usize) {
    let mut times_met = vec![0; goals];
    chosen.iter().flat_map(|&at| &pool[at].goals).for_each(|&goal| times_met[goal] += 1);
    for position in (kept..chosen.len()).rev() {
        let own = &pool[chosen[position]].goals;
        if own.iter().all(|&goal| times_met[goal] > 1) {
            own.iter().for_each(|&goal| times_met[goal] -= 1);
            chosen.remove(position);
        }
    }
}

fn describe<C: Subject>(record: Record<C>, adds: &[usize], features: &[C::Feature]) -> Pick<C> {
    let faults: Vec<&str> =
        adds.iter().filter_map(|&goal| Some(C::FAULTS.get(goal)?.name)).collect();
    let added: Vec<C::Feature> =
        adds.iter().filter_map(|goal| Some(features[goal.checked_sub(C::FAULTS.len())?])).collect();
    let kinds: Vec<&[C::Feature]> = added.chunk_by(|a, b| a.kind() == b.kind()).collect();
    let main_kind = kinds.iter().max_by_key(|kind| kind.len());
    let mut purpose =
        Vec::from_iter((!faults.is_empty()).then(|| format!("catches {}", faults.join(", "))));
    if let Some(main_kind) = main_kind {
        let counts: Vec<String> =
            kinds.iter().map(|kind| format!("{} {}", kind.len(), kind[0].kind())).collect();
        purpose.push(format!("adds features ({}), such as: {}", counts.join(", "), main_kind[0]));
    }
    let fault = faults.first().copied().filter(|_| is_readable(&record) || main_kind.is_none());
    let topic = fault.or(main_kind.map(|kind| kind[0].kind())).unwrap_or_default().into();
    Pick { record, topic, purpose: purpose.join("; ") }
}
