//! Draws for a generator in Rust. A problem file's driver does the same in Python.

use super::{Draw, Tape, Wish};

pub struct Dice<'a> {
    tape: &'a mut dyn Tape,
    pub draws: Vec<Draw>,
}

impl<'a> Dice<'a> {
    pub fn new(tape: &'a mut dyn Tape) -> Self {
        Self { tape, draws: Vec::new() }
    }

    /// A number from `low` to `high`. Each place in a generator that draws has a `site` of its own, counted from 0.
    pub fn roll(&mut self, site: usize, low: u128, high: u128) -> u128 {
        let span = high - low;
        let rank = match self.tape.next(site) {
            Wish::Rank(rank) => rank.min(span),
            Wish::AboveLow(steps) => span.min(steps.into()),
            Wish::BelowHigh(steps) => span.saturating_sub(steps.into()),
            Wish::Wrapped(rank) => u128::from(rank) % (span + 1),
            Wish::Fraction(share) => (u128::from(share) * (span + 1)) >> 64,
        };
        self.draws.push(Draw { site, rank, value: (low + rank) as i128 });
        low + rank
    }
}
