//! From the draws of a failing case to those of a simple one.
//!
//! Each pass changes the draws, and has the generator make a case of them. So every candidate is one that
//! the generator could have made: a tree stays a tree. The passes repeat until none of them helps.

use super::iterations::Loops;
use super::replay::Replay;
use super::{Draw, Tape, Trace};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::hash::BuildHasher;

/// Shrinking ends when its candidates have had so many draws in all, which takes a few seconds.
const MOST_DRAWS: usize = 600_000;
/// The passes that look at single draws are for cases with at most so many.
const FEW_DRAWS: usize = 1000;
/// In a loop with at most so many turns, deletions start at every turn. With at most the second, they are also tried in pairs.
const FEW_TURNS: usize = 20;
const MOST_PAIRED: usize = 48;
/// How far apart two draws may be to be changed together, and how many in a row are deleted.
const NEAR: usize = 4;
/// How many of a call's subtrees are tried in its place.
const MOST_SUBTREES: usize = 12;

/// `attempt` makes a case of a tape. If that is simpler than the best so far and fails too, it returns its trace.
/// An error of it ends the shrinking.
pub fn shrink<E>(
    failing: Trace,
    is_count: impl Fn(usize) -> bool,
    attempt: impl FnMut(&mut Replay, &Trace) -> Result<Option<Trace>, E>,
) -> Result<(), E> {
    let mut shrinker = Shrinker { best: failing, attempt, tried: HashSet::new(), effort: 0 };
    loop {
        let before = shrinker.best.clone();
        shrinker.lift_subtrees()?;
        shrinker.lower_sizes(&is_count)?;
        shrinker.delete_turns(&is_count)?;
        shrinker.lower_whole_sites()?;
        if shrinker.best.draws.len() <= FEW_DRAWS {
            shrinker.delete_draws()?;
            shrinker.lower_equal_values()?;
            shrinker.lower_each()?;
            shrinker.sort()?;
            shrinker.change_pairs()?;
        }
        if shrinker.best == before {
            shrinker.delete_and_make_up(&is_count)?;
        }
        if shrinker.best == before {
            return Ok(());
        }
    }
}

struct Shrinker<F> {
    best: Trace,
    attempt: F,
    tried: HashSet<u64>,
    effort: usize,
}

impl<E, F: FnMut(&mut Replay, &Trace) -> Result<Option<Trace>, E>> Shrinker<F> {
    fn is_spent(&self) -> bool {
        self.effort > MOST_DRAWS
    }

    /// Whether these draws have made a simpler case that fails.
    fn keeps(&mut self, draws: &[Draw]) -> Result<bool, E> {
        Ok(!self.is_spent() && self.keeps_as(draws, Replay::of(draws))?)
    }

    fn keeps_as(&mut self, draws: &[Draw], mut tape: Replay) -> Result<bool, E> {
        let wishes: Vec<_> = draws.iter().map(|draw| (draw.site, draw.rank)).collect();
        let hash = self.tried.hasher().hash_one((wishes, tape.is_in_order()));
        if self.is_spent() || draws == self.best.draws || !self.tried.insert(hash) {
            return Ok(false);
        }
        self.effort += draws.len();
        let Some(simpler) = (self.attempt)(&mut tape, &self.best)? else { return Ok(false) };
        self.best = simpler;
        Ok(true)
    }

    /// Lowers some draws, and raises others, all by one amount: the largest that halving finds.
    fn shift(&mut self, lowered: &[usize], raised: &[usize]) -> Result<(), E> {
        let start = self.best.draws.clone();
        if lowered.iter().chain(raised).any(|&at| at >= start.len()) {
            return Ok(());
        }
        let mut works = |amount: u128| {
            let mut draws = start.clone();
            lowered.iter().for_each(|&at| draws[at].rank -= amount);
            raised.iter().for_each(|&at| draws[at].rank += amount);
            self.keeps(&draws)
        };
        let most = lowered.iter().map(|&at| start[at].rank).min().unwrap_or(0);
        // The lowest few come first, since failing need not be a matter of being large enough.
        for amount in (1..=most).rev().take(NEAR) {
            if works(amount)? {
                return Ok(());
            }
        }
        // If not even a small step works, as for a value that must be odd or stay negative, no larger one is tried.
        let mut good = 0;
        for amount in [2, 1, 10].into_iter().filter(|&it| it < most) {
            if good == 0 && works(amount)? {
                good = amount;
            }
        }
        let mut bad = most;
        while good > 0 && bad - good > 1 {
            let middle = good.midpoint(bad);
            if works(middle)? { good = middle } else { bad = middle }
        }
        Ok(())
    }

    /// In a recursion, a call takes the place of one that it is inside.
    fn lift_subtrees(&mut self) -> Result<(), E> {
        let mut at = 0;
        while let Some(parent) = self.best.calls.get(at).cloned() {
            let Trace { draws, sites, mut calls, .. } = self.best.clone();
            calls.retain(|it| parent.start <= it.start && it.end <= parent.end && *it != parent);
            // The largest come first, and their own subtrees are lifted in the next turn.
            calls.sort_by_key(|it| Reverse(it.len()));
            let mut has_helped = false;
            for child in calls.into_iter().take(MOST_SUBTREES) {
                let lifted = [&draws[..parent.start], &draws[child], &draws[parent.end..]].concat();
                has_helped =
                    has_helped || self.keeps_as(&lifted, Replay::in_order(&lifted, &sites))?;
            }
            at += usize::from(!has_helped);
        }
        Ok(())
    }

    /// A lower count cuts off the end of its loop, which makes a large case small in a few steps.
    fn lower_sizes(&mut self, is_count: impl Fn(usize) -> bool) -> Result<(), E> {
        for at in 0..FEW_DRAWS {
            if self.best.draws.get(at).is_some_and(|draw| is_count(draw.site)) {
                self.halve(at)?;
            }
        }
        Ok(())
    }

    /// Takes turns out of a loop while lowering its count: many at once first, and at last one at a time.
    fn delete_turns(&mut self, is_count: impl Fn(usize) -> bool) -> Result<(), E> {
        for at in 0..FEW_DRAWS {
            let Some(count) = self.best.draws.get(at).filter(|draw| is_count(draw.site)) else {
                continue;
            };
            let mut width = usize::try_from(count.rank.div_ceil(2)).unwrap_or(0);
            let mut first = 0;
            while width > 0
                && !self.is_spent()
                && self.best.draws.get(at).is_some_and(|it| it.rank > 0)
            {
                let loops = Loops::after(&self.best.draws, at);
                let turns = loops.turns;
                if first + width > turns {
                    (first, width) = (0, if width > NEAR { width.div_ceil(2) } else { width - 1 });
                    continue;
                }
                let mut has_helped = false;
                for candidate in loops.without(first..first + width) {
                    has_helped = has_helped || self.keeps(&candidate)?;
                }
                if !has_helped {
                    // A count far above the number of draws is that of no loop, so one place is as good as any.
                    let is_no_loop = turns > self.best.draws.len() + FEW_TURNS;
                    let step = if turns <= FEW_TURNS { 1 } else { width };
                    first += if is_no_loop { turns } else { step };
                }
            }
        }
        Ok(())
    }

    /// Takes out a turn and makes up for it: another turn goes too, as the second of two brackets must, or
    /// the next turn gets its value, which keeps a sum.
    fn delete_and_make_up(&mut self, is_count: impl Fn(usize) -> bool) -> Result<(), E> {
        let draws = self.best.draws.clone();
        for at in (0..draws.len().min(FEW_DRAWS)).filter(|&at| is_count(draws[at].site)) {
            let loops = Loops::after(&draws, at);
            for turn in (0..loops.turns).filter(|_| loops.turns <= MOST_PAIRED) {
                let mut shorter = loops.without(turn..turn + 1).remove(0);
                let rest = Loops::after(&shorter, at);
                let mut candidates: Vec<_> =
                    (turn..rest.turns).map(|it| rest.without(it..it + 1).remove(0)).collect();
                if let Some(gone) = (at + 1..shorter.len()).find(|&it| shorter[it] != draws[it]) {
                    shorter[gone].rank += draws[gone].value.unsigned_abs();
                    candidates.push(shorter);
                }
                for candidate in candidates {
                    if self.keeps(&candidate)? {
                        return Ok(());
                    }
                }
            }
        }
        Ok(())
    }

    /// For a loop without a count, and for draws that the generator threw away.
    fn delete_draws(&mut self) -> Result<(), E> {
        for width in (1..=NEAR).rev() {
            for first in (0..self.best.draws.len()).rev() {
                let draws = &self.best.draws;
                if first + width <= draws.len() {
                    self.keeps(&[&draws[..first], &draws[first + width..]].concat())?;
                }
            }
        }
        Ok(())
    }

    /// The positions of the draws, in groups with one key.
    fn groups<K: Ord>(&self, key: impl Fn(&Draw) -> K) -> Vec<Vec<usize>> {
        let mut groups: BTreeMap<K, Vec<usize>> = BTreeMap::new();
        for (at, draw) in self.best.draws.iter().enumerate() {
            groups.entry(key(draw)).or_default().push(at);
        }
        groups.into_values().filter(|group| group.len() > 1).collect()
    }

    /// Gives the draws of one site other ranks, which `change` makes of their present ones.
    fn change_site(&mut self, site: usize, change: impl Fn(&mut Vec<u128>)) -> Result<bool, E> {
        let mut draws = self.best.draws.clone();
        let mut ranks =
            draws.iter().filter(|draw| draw.site == site).map(|draw| draw.rank).collect();
        change(&mut ranks);
        for (draw, rank) in draws.iter_mut().filter(|draw| draw.site == site).zip(ranks) {
            draw.rank = rank;
        }
        self.keeps(&draws)
    }

    fn sites(&self) -> Vec<usize> {
        self.groups(|draw| draw.site).iter().map(|group| self.best.draws[group[0]].site).collect()
    }

    /// All of a site's values become the simplest, or keep only their order, or are halved.
    fn lower_whole_sites(&mut self) -> Result<(), E> {
        for site in self.sites() {
            self.change_site(site, |ranks| ranks.fill(0))?;
            self.change_site(site, |ranks| {
                let mut order = ranks.clone();
                order.sort_unstable();
                order.dedup();
                ranks
                    .iter_mut()
                    .for_each(|rank| *rank = order.partition_point(|other| other < rank) as u128);
            })?;
            while self.change_site(site, |ranks| ranks.iter_mut().for_each(|rank| *rank /= 2))? {}
        }
        Ok(())
    }

    /// A failure that needs two equal values is lost if either is lowered alone.
    fn lower_equal_values(&mut self) -> Result<(), E> {
        let groups = [self.groups(|draw| draw.value), self.groups(|draw| (draw.value, draw.site))];
        groups.concat().iter().try_for_each(|group| self.shift(group, &[]))
    }

    fn lower_each(&mut self) -> Result<(), E> {
        for at in 0..self.best.draws.len() {
            self.halve(at)?;
            self.shift(&[at], &[])?;
        }
        Ok(())
    }

    /// This keeps a number's first bits, as a value such as 2^k - 1 needs.
    fn halve(&mut self, at: usize) -> Result<(), E> {
        while self.best.draws.get(at).is_some_and(|draw| draw.rank > 0) {
            let mut halved = self.best.draws.clone();
            halved[at].rank /= 2;
            if !self.keeps(&halved)? {
                break;
            }
        }
        Ok(())
    }

    fn sort(&mut self) -> Result<(), E> {
        for site in self.sites() {
            self.change_site(site, |ranks| ranks.sort_unstable())?;
            for at in 1..self.best.draws.iter().filter(|draw| draw.site == site).count() {
                self.change_site(site, |ranks| {
                    ranks.get_mut(at - 1..=at).unwrap_or_default().sort_unstable()
                })?;
            }
        }
        Ok(())
    }

    /// Keeps the difference of two values, or their sum, and so may empty one of them for deleting.
    fn change_pairs(&mut self) -> Result<(), E> {
        for first in 0..self.best.draws.len() {
            for second in first + 1..=first + NEAR {
                self.shift(&[first, second], &[])?;
                self.shift(&[first], &[second])?;
            }
        }
        Ok(())
    }
}
