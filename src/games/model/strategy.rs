//! A way of building cases, and what it is told.
//!
//! Purely random cases seldom hold what breaks a solution, so each strategy builds one hard situation
//! on purpose. Its name seeds its random stream, so neither its name nor what it builds may change
//! after a release. A better strategy is a new one.

use crate::draws::random::Random;

/// One idea of what makes a case hard.
pub struct Strategy<C> {
    pub name: &'static str,
    /// How often `mix` takes it. Seeds rest on that, so a new strategy goes last, with 0. A search runs them all.
    pub weight: usize,
    /// Whether `build` is sure to meet these counts at this N.
    pub can_meet: fn(usize, Counts) -> bool,
    pub build: fn(&mut Random, Demand) -> C,
}

/// A strategy whose file draws a `sketch`, which the game's `build` then makes meet the counts.
macro_rules! sketched {
    ($name:literal, $weight:literal, $file:ident, $can_meet:expr) => {{
        let build = |random: &mut _, demand| build(random, demand, $file::sketch);
        Strategy { name: $name, weight: $weight, can_meet: $can_meet, build }
    }};
}
pub(crate) use sketched;

/// The exact counts that a user asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub pieces: Option<usize>,
    pub answer: Option<usize>,
}

/// What a strategy knows about the case to build.
#[derive(Clone, Copy)]
pub struct Demand {
    pub side: usize,
    pub index: u64,
    pub counts: Counts,
}

impl Counts {
    /// Each count that is set, under its name as a flag and as a record's field.
    pub fn named(self) -> impl Iterator<Item = (&'static str, usize)> {
        let both = [("pieces", self.pieces), ("answer", self.answer)];
        both.into_iter().filter_map(|(name, count)| Some((name, count?)))
    }
}
