//! The range of one draw, and what a wish means in it. A problem file's driver has the same rules.

use super::Wish;

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
pub struct Bounds {
    pub low: i128,
    pub high: i128,
}

impl Bounds {
    pub fn span(self) -> u128 {
        self.high.abs_diff(self.low)
    }

    /// Whether it has as few values as there are letters, digits or kinds of step.
    pub fn is_alphabet(self) -> bool {
        self.span() < 64
    }

    pub fn contains(self, value: i128) -> bool {
        (self.low..=self.high).contains(&value)
    }

    /// The value that is nearest to 0.
    pub fn simplest(self) -> i128 {
        0.clamp(self.low, self.high)
    }

    /// The part that is at most so far from the simplest value.
    pub fn narrowed(self, reach: u64) -> Self {
        let (simplest, reach) = (self.simplest(), i128::from(reach));
        Self { low: self.low.max(simplest - reach), high: self.high.min(simplest + reach) }
    }

    pub fn joined(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// The range has at most 2^64 values.
    pub fn value(self, wish: Wish) -> i128 {
        let span = self.span();
        match wish {
            Wish::Rank(rank) => self.of_rank(rank.min(span)),
            Wish::Wrapped(rank) => self.of_rank(u128::from(rank) % (span + 1)),
            Wish::AboveLow(steps) => self.high.min(self.low + i128::from(steps)),
            Wish::BelowHigh(steps) => self.low.max(self.high - i128::from(steps)),
            Wish::Fraction(share) => self.low + ((u128::from(share) * (span + 1)) >> 64) as i128,
        }
    }

    pub fn wish_for(self, value: i128) -> Wish {
        Wish::AboveLow((value.clamp(self.low, self.high) - self.low) as u64)
    }

    pub fn rank_of(self, value: i128) -> u128 {
        let simplest = self.simplest();
        let both = (simplest - self.low).min(self.high - simplest).unsigned_abs();
        let distance = value.abs_diff(simplest);
        distance + distance.min(both) - u128::from(value > simplest && distance <= both)
    }

    /// A positive value comes before its negative.
    fn of_rank(self, rank: u128) -> i128 {
        let (rank, simplest) = (rank as i128, self.simplest());
        let both = (simplest - self.low).min(self.high - simplest);
        if rank <= 2 * both {
            simplest + if rank % 2 == 1 { (rank + 1) / 2 } else { -rank / 2 }
        } else if self.high - simplest > both {
            simplest + rank - both
        } else {
            simplest + both - rank
        }
    }
}

#[cfg(test)]
#[test]
fn ranks_go_outwards_from_zero() {
    let ranked =
        |low, high| Vec::from_iter((0..5).map(|rank| Bounds { low, high }.value(Wish::Rank(rank))));
    assert_eq!(ranked(3, 6), [3, 4, 5, 6, 6]);
    assert_eq!(ranked(-9, -5), [-5, -6, -7, -8, -9]);
    assert_eq!(ranked(-1, 3), [0, 1, -1, 2, 3]);
    assert_eq!(ranked(-3, 1), [0, 1, -1, -2, -3]);
    for bounds in [(3, 9), (-9, -3), (-2, 4), (-4, 2)].map(|(low, high)| Bounds { low, high }) {
        assert!((0..=6).all(|rank| bounds.rank_of(bounds.of_rank(rank)) == rank));
    }
}
