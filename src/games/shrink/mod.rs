//! From a failing case to a small one that still fails.
//!
//! The shrinker works on a case's [`Parts`], not on its cells: it drops, moves and swaps whole
//! shapes, and the problem says which of the results are valid. It takes the first candidate that
//! is simpler and still fails, and goes on from there. When no local [step](steps) helps, it
//! [repacks](repack) the few shapes that are left on a smaller grid.
//!
//! The caller drives it, one candidate at a time, and so can stop at any budget of its own.

mod repack;
mod steps;

use crate::games::model::Case;
use crate::games::model::parts::{Candidates, Parts};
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
    let mut shrinker = Shrinker::new(case);
    while let Some(candidate) = shrinker.propose() {
        if fails(&candidate) {
            shrinker.accept(candidate);
        }
    }
    shrinker.best
}

/// Shrinking under way.
pub struct Shrinker<C: Case> {
    /// The simplest failing case so far, and its parts.
    best: C,
    parts: Parts<C::Shape>,
    /// The encodings of the candidates so far.
    tried: HashSet<Vec<u8>>,
    /// The position of the current step among all steps. Repacking comes after the last.
    step: usize,
    /// What is left of that step's candidates, and how many came before those.
    candidates: Candidates<C::Shape>,
    passed: usize,
    /// Whether any step of this round has made progress.
    has_progressed: bool,
}

impl<C: Case> Shrinker<C> {
    pub fn new(failing: C) -> Self {
        let parts = failing.parts();
        Self {
            candidates: steps::all::<C>()[0](parts.clone()),
            best: failing,
            parts,
            tried: HashSet::new(),
            step: 0,
            passed: 0,
            has_progressed: false,
        }
    }

    pub fn best(&self) -> &C {
        &self.best
    }

    /// A valid case that is simpler than the best one, and new. Each accepted case lowers the
    /// weight, so in the end there is none.
    pub fn propose(&mut self) -> Option<C> {
        let weight = self.parts.weight();
        let repacking = steps::all::<C>().len();
        while self.tried.len() < MOST_TRIALS {
            if let Some(parts) = self.candidates.next() {
                self.passed += 1;
                let case = (parts.weight() < weight).then(|| C::assemble(&parts)).flatten();
                if let Some(case) = case.filter(|case| self.tried.insert(case.encode())) {
                    return Some(case);
                }
            } else if self.step == repacking {
                break;
            } else if self.step + 1 == repacking && std::mem::take(&mut self.has_progressed) {
                self.start(0, 0);
            } else {
                self.start(self.step + 1, 0);
            }
        }
        None
    }

    /// Takes the case that was proposed last as the best one, since it fails too.
    pub fn accept(&mut self, candidate: C) {
        (self.parts, self.best) = (candidate.parts(), candidate);
        if self.step == steps::all::<C>().len() {
            self.start(0, 0);
        } else {
            self.has_progressed = true;
            // The candidates that have just been found useless would most likely be so again.
            self.start(self.step, self.passed.saturating_sub(1));
        }
    }

    fn start(&mut self, step: usize, passed: usize) {
        (self.step, self.passed) = (step, passed);
        self.candidates = match steps::all::<C>().get(step) {
            Some(step) => Box::new(step(self.parts.clone()).skip(passed)),
            None => Box::new(repack::candidates(&self.best)),
        };
    }
}
