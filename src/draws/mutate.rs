//! Small changes to the draws of a case, by which a search climbs from it.

use super::iterations::Loops;
use super::random::Random;
use super::steer::Steering;
use super::{Draw, Trace};

/// A case grows only while it has fewer draws than this.
const MOST_DRAWS: usize = 600;
/// In a narrower range, a long step would only make all values equal.
const WIDE: u128 = 100;

pub fn mutated(trace: &Trace, steering: &Steering, random: &mut Random) -> Vec<Draw> {
    let mut draws = trace.draws.clone();
    // Large answers mostly come of large values, and a slow reference allows only a few steps towards them.
    let can_grow = |it: &&Draw| {
        !steering.is_size(it.site) && it.rank.max(WIDE) < trace.sites[it.site].bounds.span()
    };
    let growing = Vec::from_iter(draws.iter().filter(can_grow).map(|it| it.site));
    if !growing.is_empty() && random.one_in(3) {
        let site = random.pick(&growing);
        draws.iter_mut().filter(|it| it.site == site).for_each(|it| it.rank = 3 * it.rank + 2);
        return draws;
    }
    for _ in 0..random.pick(&[1, 1, 2, 3]) {
        // A site is chosen first, since one parameter matters as much as a whole list.
        let site = random.below(trace.sites.len());
        let own = Vec::from_iter((0..draws.len()).filter(|&at| draws[at].site == site));
        if own.is_empty() {
            continue;
        }
        let (at, other) = (random.pick(&own), random.pick(&own));
        if steering.is_size(site) {
            draws = resized(draws, at, random);
            continue;
        }
        let (rank, span) = (draws[at].rank, trace.sites[site].bounds.span());
        let other_rank = draws[other].rank;
        draws[at].rank = match random.below(10) {
            0 => rank + 1,
            1 => rank.saturating_sub(1),
            2 | 3 => rank + 1 + (rank as f64 * 2.0 * random.share()) as u128,
            4 => rank / 2,
            5 => random.pick(&[0, span]),
            6 => (random.share() * (span + 1) as f64) as u128,
            7 => other_rank,
            8 => std::mem::replace(&mut draws[other].rank, rank),
            _ => {
                let run = own.iter().filter(|&&it| (at.min(other)..at.max(other)).contains(&it));
                run.for_each(|&it| draws[it].rank = rank);
                rank
            }
        };
    }
    draws
}

/// With one turn fewer of the loop whose count is at this draw, or with more that repeat others.
fn resized(mut draws: Vec<Draw>, at: usize, random: &mut Random) -> Vec<Draw> {
    let turns = Loops::after(&draws, at).turns;
    if draws.len() > MOST_DRAWS || random.one_in(3) {
        if turns == 0 || draws[at].rank == 0 {
            return draws;
        }
        let turn = random.below(turns);
        return Loops::after(&draws, at).without(turn..turn + 1).swap_remove(0);
    }
    let more = if random.one_in(2) { 1 } else { random.between(1, turns.min(MOST_DRAWS)) };
    let rest = draws.len() - at - 1;
    let length = (more * rest.div_ceil(turns.max(1))).min(rest);
    let first = at + 1 + random.below(rest - length + 1);
    draws[at].rank += more as u128;
    let again = draws[first..first + length].to_vec();
    draws.splice(first..first, again);
    draws
}
