//! A case like another but cheaper to answer, for a reference that is too slow for the first.

use super::{Leash, Tape, Wish};

/// Each way to make a case cheaper, from the one that keeps most of it: by how much its sizes are divided, and
/// how many different values are left.
pub const STEPS: [(u128, Option<u128>); 7] = [
    (2, None),
    (1, Some(4096)),
    (1, Some(64)),
    (4, None),
    (2, Some(64)),
    (1, Some(8)),
    (4, Some(8)),
];

/// After so many draws, the generator may be waiting for a value that it has not been given.
const MOST_CHANGED: usize = 200;

pub struct Smaller<T, F> {
    tape: T,
    is_size: F,
    step: (u128, Option<u128>),
    /// By site.
    draws: Vec<usize>,
}

impl<T, F> Smaller<T, F> {
    pub fn new(tape: T, is_size: F, step: (u128, Option<u128>)) -> Self {
        Self { tape, is_size, step, draws: Vec::new() }
    }
}

impl<T: Tape, F: Fn(usize) -> bool> Tape for Smaller<T, F> {
    fn next(&mut self, site: usize) -> Wish {
        self.draws.resize(self.draws.len().max(site + 1), 0);
        self.draws[site] += 1;
        let wish = self.tape.next(site);
        match (wish, self.step) {
            _ if self.draws[site] > MOST_CHANGED => wish,
            (Wish::Rank(rank), (divisor, _)) if (self.is_size)(site) => Wish::Rank(rank / divisor),
            (_, (_, None)) => wish,
            // Equal wishes stay equal, and the end of the range stays the largest value.
            (Wish::BelowHigh(steps), (_, Some(count))) => {
                Wish::Rank((count - 1).saturating_sub(steps.into()))
            }
            (_, (_, Some(count))) => Wish::Wrapped(((wish.code() >> 3) % count) as u64),
        }
    }

    fn leash(&self) -> Leash {
        self.tape.leash()
    }
}
