//! What edition 2 adds to the selection of edition 1.
//!
//! A real solution is seldom exactly a catalogued fault, so one catch for each fault is thin, and each
//! gets several. The room that is left goes to small groups of pieces in as many arrangements and orders
//! as fit, since a bug in a recursion may show in only one of them.

use super::CorpusProblem;
use super::select::{FULL_WEIGHT, Pick, edition_faults, records};
use crate::messages::message;
use crate::model::{Record, Refusal};
use rayon::prelude::*;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

const CATCHES: usize = 3;
/// How many cases of each source and size are tried for further catches.
const CATCH_CANDIDATES: u64 = 40;

/// Adds to the `picks` until there are `room` of them, or nothing is left to gain.
pub fn reinforce<C: CorpusProblem>(
    seed: u64,
    picks: &mut Vec<Pick<C>>,
    room: usize,
) -> Result<(), Refusal> {
    let mut pool = records::<C>(seed, C::GOALS.sources, |cases| 0..cases.min(CATCH_CANDIDATES))?;
    pool.sort_by_key(|record| record.case.size());
    for fault in edition_faults::<C>() {
        let caught = picks.par_iter().filter(|pick| fault.is_caught_by(&pick.record.case)).count();
        for _ in caught..CATCHES {
            let is_new =
                |record: &Record<C>| picks.iter().all(|pick| pick.record.case != record.case);
            let catcher =
                pool.par_iter().find_first(|it| is_new(it) && fault.is_caught_by(&it.case));
            let purpose = message!("purpose-again", fault = fault.name).english();
            let pick = catcher.map(|record| Pick {
                record: record.clone(),
                topic: fault.name.into(),
                purpose,
            });
            picks.extend(pick.filter(|_| picks.len() < room));
        }
    }

    let pool = records::<C>(seed, C::GOALS.arranged, |cases| 0..cases)?;
    let keys_of = |record: &Record<C>| HashSet::from_iter(record.case.arrangements());
    let mut lacking: Vec<HashSet<Vec<u8>>> = pool.par_iter().map(keys_of).collect();
    let mut covered: HashSet<Vec<u8>> =
        picks.iter().flat_map(|pick| keys_of(&pick.record)).collect();
    // A rare arrangement weighs more, so the common ones come along for free.
    let mut frequency: HashMap<Vec<u8>, u64> = HashMap::new();
    lacking.iter().flatten().for_each(|key| *frequency.entry(key.clone()).or_default() += 1);
    let weight = |keys: &HashSet<Vec<u8>>| -> u64 {
        keys.iter().map(|key| FULL_WEIGHT / frequency[key].isqrt()).sum()
    };
    while picks.len() < room {
        lacking.iter_mut().for_each(|keys| keys.retain(|key| !covered.contains(key)));
        let gain = |&at: &usize| (weight(&lacking[at]), Reverse(pool[at].case.size()), Reverse(at));
        let Some(best) = (0..pool.len()).max_by_key(gain).filter(|&at| !lacking[at].is_empty())
        else {
            break;
        };
        covered = lacking[best].clone();
        let purpose = message!("purpose-arrangements", count = covered.len()).english();
        picks.push(Pick { record: pool[best].clone(), topic: "arrangements".into(), purpose });
    }
    Ok(())
}
