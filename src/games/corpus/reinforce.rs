//! What a corpus gets once every fault is caught and every feature covered.
//!
//! A real solution is seldom exactly a catalogued fault, so one catch for each fault is thin, and each
//! gets several. The room that is left goes to small groups of pieces in as many arrangements and orders
//! as fit, since a bug in a recursion may show in only one of them.

use super::select::{FULL_WEIGHT, Pick, records};
use super::{Answers, CorpusOptions, HasCorpus};
use crate::corpus::cover::{Offer, greedy};
use crate::games::model::{Record, Refusal};
use crate::messages::message;
use rayon::prelude::*;
use std::collections::{HashMap, HashSet};

const CATCHES: usize = 3;
/// How many cases of each source and size are tried for further catches.
const CATCH_CANDIDATES: u64 = 40;

/// Adds to the `picks` until there are `room` of them, or nothing is left to gain.
pub fn reinforce<C: HasCorpus>(
    order: &CorpusOptions,
    picks: &mut Vec<Pick<C>>,
    room: usize,
) -> Result<(), Refusal> {
    let mut pool = records::<C>(order, C::GOALS.sources, |cases| 0..cases.min(CATCH_CANDIDATES))?;
    pool.sort_by_key(|record| record.case.size());
    let mut answers = Answers::default();
    picks.iter().for_each(|pick| answers.add(pick.record.expected));
    // A case whose answer has room comes first.
    pool.sort_by_key(|record| !answers.has_room(record.expected));
    for fault in C::FAULTS {
        let caught = picks.par_iter().filter(|pick| fault.is_caught_by(&pick.record.case)).count();
        for _ in caught..CATCHES {
            let is_new =
                |record: &Record<C>| picks.iter().all(|pick| pick.record.case != record.case);
            let catcher =
                pool.par_iter().find_first(|it| is_new(it) && fault.is_caught_by(&it.case));
            let purpose = message!("purpose-again", fault = fault.name).english();
            if let Some(record) = catcher
                && picks.len() < room
            {
                answers.add(record.expected);
                picks.push(Pick { record: record.clone(), topic: fault.name.into(), purpose });
            }
        }
    }

    let pool = records::<C>(order, C::GOALS.arranged, |cases| 0..cases)?;
    let keys: Vec<HashSet<Vec<u8>>> =
        pool.par_iter().map(|it| HashSet::from_iter(it.case.arrangements())).collect();
    let mut goals: HashMap<&[u8], usize> = HashMap::new();
    let mut goal_of = |key| {
        let next = goals.len();
        *goals.entry(key).or_insert(next)
    };
    let reached: Vec<Vec<usize>> =
        keys.iter().map(|own| own.iter().map(|key| goal_of(key)).collect()).collect();

    let mut frequency = vec![0_u64; goals.len()];
    reached.iter().flatten().for_each(|&goal| frequency[goal] += 1);
    let mut is_met = vec![false; goals.len()];
    for key in picks.iter().flat_map(|pick| pick.record.case.arrangements()) {
        if let Some(&goal) = goals.get(&key[..]) {
            is_met[goal] = true;
        }
    }
    let offer = |at: usize| Offer { goals: &reached[at], size: pool[at].case.size() };
    let offers: Vec<_> = (0..pool.len()).map(offer).collect();
    // A rare arrangement weighs more, so the common ones come along for free.
    let chosen = greedy(&offers, &mut is_met, |_, goal| FULL_WEIGHT / frequency[goal].isqrt());
    let chosen =
        chosen.filter(|&(at, _)| order.sizes != C::SIZES || answers.admit(pool[at].expected));
    for (at, count) in chosen.take(room.saturating_sub(picks.len())) {
        let purpose = message!("purpose-arrangements", count).english();
        picks.push(Pick { record: pool[at].clone(), topic: "arrangements".into(), purpose });
    }
    Ok(())
}
