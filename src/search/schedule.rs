//! Sharing a search's budget among its stages.
//!
//! Each stage gets a share of the time that is left, so costly cases are few and cheap ones are many. What a stage
//! does not need goes to the later ones, and at last back to those that were cut short.

use crate::problem::Stage;
use std::time::Duration;

/// A cheap stage has so many cases even on a slow machine, unless it is the solution or the reference that is slow.
const USUAL_FEWEST: u64 = 400;

/// How far a stage may go. Its times count from the start of the search.
#[derive(Clone, Copy)]
pub struct Turn {
    start: Duration,
    pub end: Duration,
    /// So many cases are run even after that, since fewer would prove nothing.
    fewest: u64,
    /// Until then, it goes on towards [`USUAL_FEWEST`].
    latest: Duration,
}

impl Turn {
    pub const WHOLE: Self = Self::until(Duration::MAX);

    pub const fn until(end: Duration) -> Self {
        Self { start: Duration::ZERO, end, fewest: 0, latest: Duration::ZERO }
    }

    /// So many `cases` have run in this turn, and have taken the solution and the reference so much `work`.
    pub fn is_over(self, now: Duration, cases: u64, work: Duration) -> bool {
        let is_held_up =
            now < self.latest && cases < USUAL_FEWEST && work < (self.end - self.start) / 2;
        now >= self.end && cases >= self.fewest && !is_held_up
    }
}

fn weight(stage: Stage) -> u32 {
    match stage {
        Stage::Own | Stage::Examples | Stage::More => 0,
        Stage::Sizes | Stage::Growing => 2,
        Stage::Corpus => 4,
        Stage::Small | Stage::Mutated => 6,
        Stage::Smallest | Stage::Fresh => 8,
        Stage::Large => 15,
    }
}

/// The first turn of the first of these stages.
pub fn turn(stages: &[Stage], budget: Duration, spent: Duration) -> Turn {
    let (fewest, latest) = match stages[0] {
        Stage::Own | Stage::Examples => return Turn::WHOLE,
        Stage::More => return Turn::until(spent),
        _ if spent > 2 * budget => (1, Duration::ZERO),
        Stage::Smallest | Stage::Small | Stage::Corpus | Stage::Fresh => (8, 2 * budget),
        Stage::Sizes | Stage::Mutated | Stage::Growing | Stage::Large => (3, Duration::ZERO),
    };
    let weights: u32 = stages.iter().copied().map(weight).sum();
    let end = spent + budget.saturating_sub(spent) * weight(stages[0]) / weights;
    Turn { start: spent, end, fewest, latest }
}

#[cfg(test)]
#[test]
fn what_a_stage_leaves_goes_to_the_later_ones() {
    use Stage::{Examples, Large, Small};
    let end = |stages, spent| turn(stages, Duration::from_secs(21), Duration::from_secs(spent)).end;
    assert_eq!(end(&[Examples, Small, Large], 99), Duration::MAX);
    assert_eq!([end(&[Small, Large], 0), end(&[Large], 1)].map(|it| it.as_secs()), [6, 21]);
    assert_eq!(end(&[Small, Large], 30).as_secs(), 30);
}

#[cfg(test)]
#[test]
fn a_slow_machine_cuts_a_cheap_stage_later_than_a_slow_solution_does() {
    let second = Duration::from_secs(1);
    let turn = turn(&[Stage::Small], 5 * second, Duration::ZERO);
    let is_over = |now: u32, cases, work: u32| turn.is_over(now * second, cases, work * second);
    assert!(is_over(6, 50, 5) && is_over(6, 400, 0) && is_over(11, 50, 0));
    assert!(!is_over(6, 50, 0) && !is_over(4, 900, 4) && !is_over(99, 7, 99));
}
