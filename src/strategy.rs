//! A way of building cases, and what it is told.

use crate::draw::Draw;

/// One idea of what makes a case hard.
pub struct Strategy<C> {
    pub name: &'static str,
    pub purpose: &'static str,
    /// Its weight in `mix`. Seeds are stable, so a strategy added after a release has 0.
    pub share: usize,
    /// Whether `build` is sure to meet these counts at this N.
    pub accepts: fn(usize, Counts) -> bool,
    pub build: fn(&mut Draw, Brief) -> C,
}

/// The exact counts that a user asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub pieces: Option<usize>,
    pub answer: Option<usize>,
}

/// What a strategy knows about the case to build.
#[derive(Clone, Copy)]
pub struct Brief {
    pub side: usize,
    pub index: u64,
    pub counts: Counts,
}

impl Counts {
    /// The flags that ask for these counts, each after a space.
    pub fn flags(self) -> String {
        self.named().map(|(name, count)| format!(" --{name} {count}")).collect()
    }

    /// Each count that is set, under its name as a flag and as a record's field.
    pub fn named(self) -> impl Iterator<Item = (&'static str, usize)> {
        let both = [("pieces", self.pieces), ("answer", self.answer)];
        both.into_iter().filter_map(|(name, count)| Some((name, count?)))
    }
}
