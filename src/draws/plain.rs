//! The draws behind `gen FILE.py`. Seeds rest on this, so it never changes.
//!
//! The generator gets raw random words and a cap. The k-th draw from one range, counted from 0, is at most
//! `cap + k / 4` steps from that range's simplest value. The cap keeps early cases small, and its slow rise
//! ends a loop that draws until it has a new value. Where these draws overflow the stack or starve a loop,
//! the driver makes the case again on a [`Leash`](super::Leash).

use crate::draws::random::Random;

/// Each run of so many cases goes from the smallest to the largest.
pub const RUN: u64 = 20;

/// `None` for the last case of a run, which is drawn from the whole of each range.
pub fn cap(index: u64) -> Option<u64> {
    let step = index % RUN;
    (step < RUN - 1).then(|| 2 << step)
}

pub fn words(seed: u64, index: u64) -> impl FnMut() -> u64 {
    let mut random = Random::new(seed, index, 0, "problem file");
    move || random.word()
}
