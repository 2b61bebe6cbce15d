//! Draws for a generator in Rust. A problem file's driver does the same in Python.

use super::{Bounds, Draw, Site, Tape, Trace};

pub struct Dice<'a> {
    tape: &'a mut dyn Tape,
    pub trace: Trace,
}

impl<'a> Dice<'a> {
    pub fn new(tape: &'a mut dyn Tape) -> Self {
        Self { tape, trace: Trace::default() }
    }

    /// A number from `low` to `high`. Each place in a generator that draws has a `site` of its own, counted from 0.
    pub fn roll(&mut self, site: usize, low: u64, high: u64) -> u64 {
        let bounds = Bounds { low: low.into(), high: high.into() };
        let value = bounds.value(self.tape.next(site));
        let Trace { draws, sites, .. } = &mut self.trace;
        sites.extend((sites.len()..=site).map(|place| Site { place, bounds }));
        sites[site].bounds = bounds;
        draws.push(Draw { site, rank: bounds.rank_of(value), value });
        value as u64
    }
}
