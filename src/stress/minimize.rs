//! Looking for the simplest case on which a solution fails as it did on the first.
//!
//! The problem offers the candidates. This runs each as an experiment, and keeps to the budget.

use super::experiments::Experiments;
use super::source::{Candidate, CaseSource, Input};
use super::{Executor, budgets};

/// Whether a run that fails is quick or slow.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Quick,
    Slow,
}

/// The result has not been confirmed. It is `failing` itself if nothing simpler fails. But a case without an
/// item gives way to one of the smallest that has one.
pub fn minimize<C: Input, S: CaseSource<C>, E: Executor<C>>(
    experiments: &mut Experiments<'_, C, S, E>,
    failing: &C,
    pace: Pace,
) -> Result<C, E::Error> {
    let source = experiments.source;
    let (for_smallest, for_shrinking) = match pace {
        Pace::Quick => (budgets::SHRINKING, budgets::SHRINKING),
        Pace::Slow => (budgets::SLOW_SMALLEST_CASES, budgets::SLOW_SHRINKING),
    };

    // Shrinking fails many times on its way down, while going up from the smallest cases fails only once.
    // Going up also finds a case with an item, which shows more than an empty one.
    let mut start = failing;
    if pace == Pace::Slow || failing.item_count() == 0 {
        experiments.set_budget(for_smallest);
        for case in source.smallest() {
            if case.item_count() > 0 && experiments.fails_alike(case)? {
                start = case;
                break;
            }
        }
    }

    experiments.set_budget(for_shrinking);
    let must_keep_an_item = start.item_count() > 0;
    source.shrink(start.clone(), |case| {
        if experiments.is_out_of_time() {
            return Ok(Candidate::OutOfTime);
        }
        if must_keep_an_item && case.item_count() == 0 {
            return Ok(Candidate::Rejected);
        }
        Ok(if experiments.fails_alike(case)? { Candidate::Accepted } else { Candidate::Rejected })
    })
}
