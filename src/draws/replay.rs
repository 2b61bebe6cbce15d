//! Tapes that give a generator the draws of an earlier case, after some change to them.

use super::random::Random;
use super::styles::widening;
use super::{Draw, Leash, Site, Tape, Wish};
use std::collections::{BTreeMap, VecDeque};

/// A site that has used up its draws gets so many of the simplest, and then others.
const SPARE: usize = 8;

pub struct Replay {
    ranks: Ranks,
    /// For each site, how many more it has asked for.
    extra: BTreeMap<usize, usize>,
    random: Random,
    length: usize,
}

enum Ranks {
    BySite(BTreeMap<usize, VecDeque<u128>>),
    InOrder(VecDeque<Draw>, Vec<Site>),
}

impl Replay {
    /// Each site gets its own draws again.
    pub fn of(draws: &[Draw]) -> Self {
        let mut ranks: BTreeMap<usize, VecDeque<u128>> = BTreeMap::new();
        for draw in draws {
            ranks.entry(draw.site).or_default().push_back(draw.rank);
        }
        Self::new(Ranks::BySite(ranks), draws.len())
    }

    /// A draw goes to the next site that is the same code. So a subtree can move to another branch.
    pub fn in_order(draws: &[Draw], sites: &[Site]) -> Self {
        Self::new(Ranks::InOrder(draws.iter().copied().collect(), sites.into()), draws.len())
    }

    fn new(ranks: Ranks, length: usize) -> Self {
        Self { ranks, extra: BTreeMap::new(), random: Random::new(0, 0, 0, "replay"), length }
    }
}

impl Tape for Replay {
    fn next(&mut self, site: usize) -> Wish {
        let rank = match &mut self.ranks {
            Ranks::BySite(ranks) => ranks.get_mut(&site).and_then(VecDeque::pop_front),
            Ranks::InOrder(draws, sites) => {
                let fits = |it: &mut Draw| {
                    sites.get(site).is_none_or(|own| own.place == sites[it.site].place)
                };
                draws.pop_front_if(fits).map(|draw| draw.rank)
            }
        };
        if let Some(rank) = rank {
            return Wish::Rank(rank);
        }
        let extra = self.extra.entry(site).or_insert(0);
        *extra += 1;
        // Only a loop that waits for a new value asks for many more.
        extra.checked_sub(SPARE).map_or(Wish::Rank(0), |draws| widening(&mut self.random, draws))
    }

    fn leash(&self) -> Leash {
        Leash { room: self.length + SPARE, ..Leash::LONGEST }
    }

    fn is_in_order(&self) -> bool {
        matches!(self.ranks, Ranks::InOrder(..))
    }
}
