//! Sharing a search's budget among its stages.
//!
//! Each stage gets a share of the time that is left, so costly cases are few and cheap ones are many. What a stage
//! does not need goes to the later ones, and at last back to those that were cut short.

use crate::problem::Stage;
use std::time::Duration;

/// How far a stage may go.
#[derive(Clone, Copy)]
pub struct Turn {
    /// From the start of the search.
    pub end: Duration,
    /// So many cases are run even after that, since fewer would prove nothing.
    pub fewest: u64,
}

impl Turn {
    pub const WHOLE: Self = Self { end: Duration::MAX, fewest: 0 };
}

fn weight(stage: Stage) -> u32 {
    match stage {
        Stage::Own | Stage::Examples | Stage::More => 0,
        Stage::Smallest | Stage::Sizes | Stage::Mutated | Stage::Growing => 2,
        Stage::Corpus | Stage::Fresh => 4,
        Stage::Small => 6,
        Stage::Large => 15,
    }
}

/// The first turn of the first of these stages.
pub fn turn(stages: &[Stage], budget: Duration, spent: Duration) -> Turn {
    let fewest = match stages[0] {
        Stage::Own | Stage::Examples => return Turn::WHOLE,
        Stage::More => return Turn { end: spent, fewest: 0 },
        _ if spent > 2 * budget => 1,
        Stage::Smallest | Stage::Small | Stage::Corpus | Stage::Fresh => 8,
        Stage::Sizes | Stage::Mutated | Stage::Growing | Stage::Large => 3,
    };
    let weights: u32 = stages.iter().copied().map(weight).sum();
    Turn { end: spent + budget.saturating_sub(spent) * weight(stages[0]) / weights, fewest }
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
