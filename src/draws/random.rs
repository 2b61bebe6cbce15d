//! Seeded random choices.
//!
//! They rest on the raw ChaCha8 stream alone. The ranges and shuffles of the `rand` crate may change
//! between its releases, or with a feature that another crate turns on, and seeded output must not.
//! For the same reason no method here may ever change how many bits it takes.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A seeded source of choices.
#[derive(Clone)]
pub struct Random(ChaCha8Rng);

/// 32 random bits, good for several small numbers. The bias is their bounds' product over 2^32.
pub struct RandomBits(u32);

impl RandomBits {
    /// Scales the bits to the bound, and keeps the fraction for the next number.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let scaled = u64::from(self.0) * bound as u64;
        self.0 = scaled as u32;
        (scaled >> 32) as usize
    }
}

impl Random {
    /// An independent stream for each combination of arguments. `purpose` has at most 23 bytes.
    pub fn new(seed: u64, index: u64, side: usize, purpose: &str) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8] = side as u8;
        key[9..][..purpose.len()].copy_from_slice(purpose.as_bytes());
        let mut stream = ChaCha8Rng::from_seed(key);
        stream.set_stream(index);
        Self(stream)
    }

    #[inline]
    pub fn bits(&mut self) -> RandomBits {
        RandomBits(self.0.next_u32())
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0 to just under 1.
    pub fn share(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / 2_f64.powi(32)
    }

    /// A number below each bound, all from one draw of 32 bits.
    #[inline]
    pub fn each_below<const K: usize>(&mut self, bounds: [usize; K]) -> [usize; K] {
        let mut bits = self.bits();
        bounds.map(|bound| bits.below(bound))
    }

    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.bits().below(bound)
    }

    /// From `low` to `high` inclusive; `low` if that range is empty.
    #[inline]
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high.saturating_sub(low) + 1)
    }

    /// Like [`Self::between`], but the ends and the small values come more often.
    pub fn biased_between(&mut self, low: usize, high: usize) -> usize {
        // Of 16 draws, one is the low end, two are the high end, and four lean towards the low end.
        match self.below(16) {
            0 => low,
            1 | 2 => high.max(low),
            3..=6 => {
                let ceiling = self.between(low, high);
                self.between(low, ceiling)
            }
            _ => self.between(low, high),
        }
    }

    #[inline]
    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.shuffle_first(items, items.len());
    }

    /// Brings a random `count` of the items, in random order, to the front.
    pub fn shuffle_first<T>(&mut self, items: &mut [T], count: usize) {
        for first in (0..count).step_by(2) {
            let mut bits = self.bits();
            items.swap(first, first + bits.below(items.len() - first));
            if first + 1 < count {
                items.swap(first + 1, first + 1 + bits.below(items.len() - first - 1));
            }
        }
    }

    /// All of the items half of the time, otherwise a random non-empty part of them.
    pub fn some_of<T: Copy>(&mut self, items: &[T]) -> Vec<T> {
        let mut chosen = items.to_vec();
        if self.one_in(2) {
            let count = self.between(1, items.len());
            self.shuffle_first(&mut chosen, count);
            chosen.truncate(count);
        }
        chosen
    }
}
