//! From a failing case to a small one that still fails.

pub mod parts;
mod repack;
mod steps;
#[cfg(test)]
mod tests;

use crate::problem::Case;
use parts::{Parts, Reducible};
use std::collections::HashSet;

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
    case.shrunk(&mut |candidate| Some(fails(candidate)))
}

/// Says whether a candidate still fails, or `None` to stop shrinking.
pub type Test<'a, C> = &'a mut dyn FnMut(&C) -> Option<bool>;

pub fn run<C: Reducible>(case: C, test: Test<'_, C>) -> C {
    let mut shrinker = Shrinker { parts: case.parts(), case, tried_before: HashSet::new(), test };
    shrinker.descend();
    shrinker.case
}

struct Shrinker<'a, C: Reducible> {
    case: C,
    parts: Parts<C::Shape>,
    /// The encodings of the candidates so far.
    tried_before: HashSet<Vec<u8>>,
    test: Test<'a, C>,
}

impl<C: Reducible> Shrinker<'_, C> {
    /// Every step that is taken lowers the weight, so this ends.
    fn descend(&mut self) -> Option<()> {
        loop {
            let before = self.parts.weight();
            for step in steps::all::<C>() {
                // After a success, go on from the same position: what came before it has just failed.
                let mut position = 0;
                while let Some(tried) = self.take_first(step(self.parts.clone()).skip(position))? {
                    position += tried;
                }
            }
            if self.parts.weight() == before {
                self.take_first(repack::candidates(&self.case))??;
            }
        }
    }

    /// Moves to the first valid, lighter candidate that fails, and returns how many came before it.
    fn take_first(
        &mut self,
        candidates: impl Iterator<Item = Parts<C::Shape>>,
    ) -> Option<Option<usize>> {
        let weight = self.parts.weight();
        for (position, parts) in candidates.enumerate().filter(|(_, parts)| parts.weight() < weight)
        {
            let Some(case) = C::assemble(&parts) else { continue };
            if self.tried_before.len() >= MOST_TRIALS {
                return None;
            }
            if self.tried_before.insert(case.encode()) && (self.test)(&case)? {
                (self.parts, self.case) = (case.parts(), case);
                return Some(Some(position));
            }
        }
        Some(None)
    }
}
