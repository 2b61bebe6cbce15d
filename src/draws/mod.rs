//! Making and shrinking cases through someone else's generator, by choosing its random draws.
//!
//! A generator draws whole numbers from ranges that only it knows. So it is given [`Wish`]es, which mean
//! something in any range, and has a stream of them for each *site*: a place in its code that draws. A case
//! is the [`Draw`]s that it then makes. Any wishes give a valid case, and so does any change to them.
//!
//! Some trial runs first show what each site is for ([`steer`]). A [`recipe`] then gives each site a style, and
//! [`cookbook`] has the recipes of a search. [`mutate`] changes the draws of a case that looks promising, and
//! [`shrink`] those of a failure. [`plain`] is apart from all that, since seeds rest on it.

mod bounds;
pub mod cookbook;
pub mod dice;
mod iterations;
pub mod mutate;
pub mod plain;
pub mod random;
pub mod recipe;
mod related;
pub mod replay;
pub mod shrink;
pub mod steer;
mod styles;
#[cfg(test)]
mod tests;

use bounds::Bounds;
use std::ops::Range;

/// Which value of a range to take. One that lies outside the range stands for its nearest end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wish {
    /// The values of a range are ranked by their distance from 0, which is how simple they are.
    Rank(u128),
    AboveLow(u64),
    BelowHigh(u64),
    /// So many 2^64ths of the way up.
    Fraction(u64),
    /// A rank that starts again from 0 past the end, so that a short range does not get mostly its last value.
    Wrapped(u64),
}

impl Wish {
    const LOWEST: Self = Self::AboveLow(0);
    const MIDDLE: Self = Self::Fraction(1 << 63);
    const HIGHEST: Self = Self::BelowHigh(0);

    /// As a generator's driver reads it.
    pub fn code(self) -> u128 {
        match self {
            Self::Rank(rank) => rank << 3,
            Self::AboveLow(steps) => u128::from(steps) << 3 | 1,
            Self::BelowHigh(steps) => u128::from(steps) << 3 | 2,
            Self::Fraction(share) => u128::from(share) << 3 | 3,
            Self::Wrapped(rank) => u128::from(rank) << 3 | 4,
        }
    }
}

/// The wishes for one case. A site's wishes do not depend on how many the other sites have taken, so they can
/// be sent ahead in blocks.
pub trait Tape {
    fn next(&mut self, site: usize) -> Wish;

    fn leash(&self) -> Leash {
        Leash::LONGEST
    }

    /// Whether its wishes do depend on the order of the draws, so that none may be taken ahead.
    fn is_in_order(&self) -> bool {
        false
    }
}

/// Wishes can keep a recursion or a loop from ending, so the driver sets them aside where one runs away.
#[derive(Clone, Copy)]
pub struct Leash {
    /// After so many draws inside a recursion, the case is begun again with other draws there.
    pub room: usize,
    /// For the draws that then take the place of the wishes.
    pub seed: u64,
    /// Whether a recursion gets fair draws from the start.
    pub is_fair: bool,
}

impl Leash {
    const LONGEST: Self = Self { room: 200_000, seed: 0, is_fair: false };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
pub struct Draw {
    pub site: usize,
    pub rank: u128,
    pub value: i128,
}

/// What a generator says of one of its sites.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
pub struct Site {
    /// The first site that is the same code, called from elsewhere.
    place: usize,
    /// Those of its last draw.
    bounds: Bounds,
}

/// What a generator has done with a tape.
#[derive(Clone, Debug, Default, PartialEq, serde::Deserialize)]
pub struct Trace {
    pub draws: Vec<Draw>,
    pub sites: Vec<Site>,
    /// In a recursion, the draws of each call.
    pub calls: Vec<Range<usize>>,
    /// How many values the case has.
    #[serde(skip)]
    pub size: usize,
}

impl Trace {
    /// A smaller case is simpler, then one with fewer draws, and then one whose early draws are lower.
    pub fn is_simpler_than(&self, other: &Self) -> bool {
        let ranks = |trace: &Self| trace.draws.iter().map(|draw| draw.rank).collect::<Vec<_>>();
        (self.size, self.draws.len(), ranks(self)) < (other.size, other.draws.len(), ranks(other))
    }
}
