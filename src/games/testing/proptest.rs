//! Strategies for [proptest](::proptest), behind the feature `proptest`.
//!
//! Cases come from this crate's generators, so they are valid and hard, and they shrink by this
//! crate's shrinker, so a failure ends on a few pieces.
//!
//! ```
//! use boardgen::{Board, Case};
//! use proptest::prelude::*;
//!
//! proptest!(|(board in boardgen::proptest::cases::<Board>(4..=12))| {
//!     prop_assert_eq!(board.solve(), board.oracle());
//! });
//! ```
//!
//! `any::<Board>()` and `any::<Puzzle>()` draw from every size. proptest stops shrinking after
//! 1,024 steps by default. That nearly always leaves the fewest pieces, but the smallest N can take a
//! `max_shrink_iters` of some thousands.

use crate::games::generate::Options;
use crate::games::model::Case;
use crate::games::shrink::Shrinker;
use ::proptest::prelude::Rng;
use ::proptest::strategy::{NewTree, Strategy, ValueTree};
use ::proptest::test_runner::TestRunner;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

/// Cases whose N lies in `sizes`, from the strategy `mix`.
pub fn cases<C: Case>(sizes: RangeInclusive<usize>) -> Cases<C> {
    cases_from(Options::seeded(0).sizes(sizes))
}

/// Cases that these options generate. A test fails with their refusal, if they cannot be met.
///
/// Shrinking keeps to their range of sizes, but not to their strategy or their counts.
pub fn cases_from<C: Case>(options: Options) -> Cases<C> {
    Cases { options, problem: PhantomData }
}

/// The strategy that [`cases`] and [`cases_from`] return.
#[derive(Clone, Debug)]
#[must_use]
pub struct Cases<C> {
    options: Options,
    problem: PhantomData<C>,
}

impl<C: Case> Strategy for Cases<C> {
    type Tree = CaseTree<C>;
    type Value = C;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let generator = self.options.generator::<C>().map_err(|refusal| refusal.to_string())?;
        let shrinker = Shrinker::new(generator.record(runner.rng().next_u64()).case);
        Ok(CaseTree {
            shrinker,
            candidate: None,
            smallest: *self.options.size_range::<C>().start(),
        })
    }
}

/// A case, and the state of its shrinking.
pub struct CaseTree<C: Case> {
    shrinker: Shrinker<C>,
    /// The case on trial. Without one, the current value is the shrinker's best.
    candidate: Option<C>,
    smallest: usize,
}

impl<C: Case> CaseTree<C> {
    fn propose(&mut self) {
        let mut proposals = std::iter::from_fn(|| self.shrinker.propose());
        self.candidate = proposals.find(|case| case.size() >= self.smallest);
    }
}

impl<C: Case> ValueTree for CaseTree<C> {
    type Value = C;

    fn current(&self) -> C {
        self.candidate.as_ref().unwrap_or(self.shrinker.best()).clone()
    }

    /// proptest calls this when the current value has failed.
    fn simplify(&mut self) -> bool {
        if let Some(failed) = self.candidate.take() {
            self.shrinker.accept(failed);
        }
        self.propose();
        self.candidate.is_some()
    }

    /// proptest calls this when the current value has passed. Going back to the best case counts as
    /// a change too, or proptest would not go on to shrink a test's other arguments.
    fn complicate(&mut self) -> bool {
        let was_on_trial = self.candidate.is_some();
        if was_on_trial {
            self.propose();
        }
        was_on_trial
    }
}
