//! From a failing case to a small one that still fails.
//!
//! The shrinker works on a case's [`Parts`], not on its cells: it drops, moves and swaps whole
//! shapes, and the problem says which of the results are valid. It takes the first candidate that
//! is simpler and still fails, and goes on from there. When no local [step](steps) helps, it
//! [repacks](repack) the few shapes that are left on a smaller grid.

mod repack;
mod steps;

use crate::model::Case;
use crate::model::parts::Parts;
use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};

/// A failure that needs hundreds of pieces could otherwise be polished for hours.
const MOST_TRIALS: usize = 20_000;

/// The smallest case that is found for which `fails` still holds: first in N, then in the number
/// of pieces, then in their shapes, places and ids. The result depends only on what `fails` says.
///
/// ```
/// use boardgen::{Board, Case, Options};
///
/// let large = Options::seeded(7).size(50).answer(30).generator::<Board>()?.record(0).case;
/// let small = boardgen::shrink(large, |board| board.solve() >= 2);
/// assert_eq!((small.size(), small.solve()), (4, 2));
/// # Ok::<(), boardgen::Refusal>(())
/// ```
pub fn shrink<C: Case>(case: C, mut fails: impl FnMut(&C) -> bool) -> C {
    shrink_until(case, &mut |candidate| Continue(fails(candidate)))
}

/// Says whether a candidate still fails, or breaks to end the shrinking with the best case so far.
pub type Test<'a, C> = &'a mut dyn FnMut(&C) -> ControlFlow<(), bool>;

/// Like [`shrink`], for a caller that has a budget or can fail.
pub fn shrink_until<C: Case>(case: C, test: Test<'_, C>) -> C {
    let mut shrinker = Shrinker { parts: case.parts(), case, tried: HashSet::new(), test };
    // Whether it ran to its end or was stopped, the best case so far is the result.
    let _ = shrinker.descend();
    shrinker.case
}

struct Shrinker<'a, C: Case> {
    /// The simplest failing case so far, and its parts.
    case: C,
    parts: Parts<C::Shape>,
    /// The encodings of the candidates so far.
    tried: HashSet<Vec<u8>>,
    test: Test<'a, C>,
}

impl<C: Case> Shrinker<'_, C> {
    /// Every step that is taken lowers the weight, so this ends.
    fn descend(&mut self) -> ControlFlow<()> {
        loop {
            let before = self.parts.weight();
            for step in steps::all::<C>() {
                // After a success, skip as many candidates as have just been found useless.
                let mut useless = 0;
                while let Some(more) = self.take_first(step(self.parts.clone()).skip(useless))? {
                    useless += more;
                }
            }
            let is_stuck = self.parts.weight() == before;
            if is_stuck && self.take_first(repack::candidates(&self.case))?.is_none() {
                return Continue(());
            }
        }
    }

    /// Moves to the first valid, lighter candidate that fails, and returns how many came before it.
    fn take_first(
        &mut self,
        candidates: impl Iterator<Item = Parts<C::Shape>>,
    ) -> ControlFlow<(), Option<usize>> {
        let weight = self.parts.weight();
        let lighter = candidates.enumerate().filter(|(_, parts)| parts.weight() < weight);
        for (position, parts) in lighter {
            let Some(case) = C::assemble(&parts) else { continue };
            if self.tried.len() >= MOST_TRIALS {
                return Break(());
            }
            if self.tried.insert(case.encode()) && (self.test)(&case)? {
                self.parts = case.parts();
                self.case = case;
                return Continue(Some(position));
            }
        }
        Continue(None)
    }
}
