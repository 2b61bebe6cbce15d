//! Looking for the simplest case on which a solution fails as it did on the first.
//!
//! The plan offers the candidates. This runs each as an experiment, and keeps to the budget.

use super::budgets;
use super::lab::Lab;
use crate::problem::{Candidate, Experiments, TestCase};
use anyhow::Result;

/// Whether a run that fails is quick or slow.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Quick,
    Slow,
}

/// The result has not been confirmed. It is `failing` itself if nothing simpler fails. But a case without an
/// item gives way to one of the smallest that has one.
pub fn minimize(lab: &mut Lab<'_>, failing: &TestCase, pace: Pace) -> Result<TestCase> {
    let plan = lab.plan;
    let (for_smallest, for_shrinking) = match pace {
        Pace::Quick => (budgets::SHRINKING, budgets::SHRINKING),
        Pace::Slow => (budgets::SLOW_SMALLEST_CASES, budgets::SLOW_SHRINKING),
    };

    // Shrinking fails many times on its way down, while going up from the smallest cases fails only once.
    // Going up also finds a case with an item, which shows more than an empty one.
    let mut start = failing.clone();
    if pace == Pace::Slow || failing.item_count() == 0 {
        lab.set_budget(for_smallest);
        for case in plan.smallest() {
            if case.item_count() > 0 && lab.fails_alike(&case)? {
                start = case;
                break;
            }
        }
    }

    lab.set_budget(for_shrinking);
    let must_keep_an_item = start.item_count() > 0;
    plan.shrink(start, &mut |case| {
        if lab.is_out_of_time() {
            return Ok(Candidate::OutOfTime);
        }
        if must_keep_an_item && case.item_count() == 0 {
            return Ok(Candidate::Rejected);
        }
        Ok(if lab.fails_alike(case)? { Candidate::Accepted } else { Candidate::Rejected })
    })
}
