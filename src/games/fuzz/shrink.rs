//! The target that shrinks any case under any failure.
//!
//! The first byte names the problem and a catalogued fault. Where that fault does not fail on the
//! case, an erratic failure takes its place, so that every input gives the shrinker work.

use crate::games::model::Case;
use crate::games::shrink::Shrinker;
use crate::games::{AnyGame, with_game};

/// Enough to get through every step on a small case. More would only slow the fuzzer.
const MOST_TRIALS: usize = 60;

/// Whatever fails, each candidate of the shrinker is a valid case, and no larger than the last.
pub fn shrink(bytes: &[u8]) {
    accepted_steps(bytes);
}

fn accepted_steps(bytes: &[u8]) -> usize {
    let (&first, case) = bytes.split_first().unwrap_or((&0, &[]));
    let games = AnyGame::all();
    with_game!(games[usize::from(first) * games.len() / 256], C => shrink_by::<C>(case, (first % 128).into()))
}

fn shrink_by<C: Case>(bytes: &[u8], rule: usize) -> usize {
    let case = C::decode(bytes);
    if let Some(fault) = C::FAULTS.get(rule).filter(|fault| fault.is_caught_by(&case)) {
        return shrink_under(case, |candidate| fault.is_caught_by(candidate));
    }
    let checksum = |case: &C| case.encode().into_iter().map(usize::from).sum::<usize>();
    let (classes, sum) = (rule % 8 + 1, checksum(&case));
    shrink_under(case, |candidate| checksum(candidate) % classes == sum % classes)
}

/// Returns how many candidates were accepted.
fn shrink_under<C: Case>(case: C, fails: impl Fn(&C) -> bool) -> usize {
    let (mut shrinker, mut accepted) = (Shrinker::new(case), 0);
    for _ in 0..MOST_TRIALS {
        let Some(candidate) = shrinker.propose() else { break };
        super::assert_valid(&candidate);
        let best = shrinker.best();
        let is_step = candidate.size() <= best.size() && candidate != *best;
        assert!(is_step, "no step from\n{best:?}\nto\n{candidate:?}");
        if fails(&candidate) {
            shrinker.accept(candidate);
            accepted += 1;
        }
    }
    assert!(fails(shrinker.best()), "the result does not fail");
    accepted
}

#[cfg(test)]
#[test]
fn most_inputs_make_the_shrinker_take_a_step() {
    let working = super::seeded_bytes(1000, 80).filter(|bytes| accepted_steps(bytes) > 0).count();
    assert!(working > 800, "{working}");
}
