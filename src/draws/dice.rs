//! Draws for a generator in Rust. A problem file's driver does the same in Python.

use super::{Bounds, Draw, Site, Tape, Trace};
use std::ops::RangeInclusive;
use std::panic::Location;

/// An integer type that can be drawn.
pub trait Whole: Copy {
    fn widened(self) -> i128;
    fn narrowed(value: i128) -> Self;
}

macro_rules! whole {
    ($($type:ty),*) => {$(
        impl Whole for $type {
            fn widened(self) -> i128 {
                self as i128
            }

            fn narrowed(value: i128) -> Self {
                value as Self
            }
        }
    )*};
}
whole!(u8, i32, i64, u64, usize);

/// Each call of [`Self::roll`] in a generator's text is a site, which a search steers by itself.
pub struct Dice<'a> {
    tape: &'a mut dyn Tape,
    /// For each site, a hash of its place in the text and of the helpers' calls that have led there.
    pub places: Vec<u64>,
    /// The same for the helper that is running.
    within: u64,
    pub trace: Option<Trace>,
    /// Whether the generator goes up to the statement's limits, where the judge's tests stop short of them.
    pub has_stated_limits: bool,
}

impl<'a> Dice<'a> {
    /// The `places` of an earlier run keep their sites.
    pub fn new(tape: &'a mut dyn Tape, places: Vec<u64>, is_traced: bool) -> Self {
        let trace = is_traced.then(Trace::default);
        Self { tape, places, within: 0, trace, has_stated_limits: true }
    }

    /// A number of the range, which must not be empty.
    #[track_caller]
    pub fn roll<T: Whole>(&mut self, range: RangeInclusive<T>) -> T {
        let (low, high) = (range.start().widened(), range.end().widened());
        T::narrowed(self.draw(self.place(Location::caller()), Bounds { low, high }))
    }

    /// For a helper that tracks its caller: gives each call of it sites of its own.
    #[track_caller]
    pub fn apart<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.within;
        self.within = self.place(Location::caller());
        let drawn = draw(self);
        self.within = outer;
        drawn
    }

    fn place(&self, at: &Location<'_>) -> u64 {
        let own = u64::from(at.line()) << 10 | u64::from(at.column());
        self.within.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(own)
    }

    fn draw(&mut self, place: u64, bounds: Bounds) -> i128 {
        debug_assert!(bounds.low <= bounds.high, "nothing can be drawn from {bounds:?}");
        let site = self.places.iter().position(|&it| it == place).unwrap_or_else(|| {
            self.places.push(place);
            self.places.len() - 1
        });
        let value = bounds.value(self.tape.next(site));
        if let Some(Trace { draws, sites, .. }) = &mut self.trace {
            sites.extend((sites.len()..=site).map(|place| Site { place, bounds }));
            sites[site].bounds = bounds;
            draws.push(Draw { site, rank: bounds.rank_of(value), value });
        }
        value
    }
}
