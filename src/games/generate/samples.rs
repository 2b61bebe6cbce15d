//! Seeded cases for unit tests, and the assertions that the tests of every problem share.

use super::Options;
use crate::games::model::{Behaviour, Case};

/// The first cases of a strategy at one size.
pub fn sample<C: Case>(strategy: &str, size: usize, count: usize) -> Vec<C> {
    let generator = Options::seeded(7).size(size).strategy(strategy).generator().unwrap();
    generator.records().take(count).map(|record| record.case).collect()
}

/// Fails unless, at every size, at least `percent` of 100 cases have the feature.
pub fn assert_usual<C: Case>(strategy: &str, percent: usize, has_feature: impl Fn(&C) -> bool) {
    for size in C::SIZES {
        let count = sample(strategy, size, 100).iter().filter(|case| has_feature(case)).count();
        assert!(count >= percent, "{strategy} at N = {size}: only {count} of 100 have the feature");
    }
}

/// How many different values there are.
pub fn distinct<T: Eq + std::hash::Hash>(values: impl IntoIterator<Item = T>) -> usize {
    values.into_iter().collect::<std::collections::HashSet<T>>().len()
}

/// Fails unless the solver is right on cases of every strategy and size.
pub fn assert_right<C: Case>(solver: impl Fn(&C) -> Behaviour) {
    for case in C::SIZES.flat_map(|size| sample::<C>("mix", size, 3000 / size.pow(2) + 5)) {
        assert_eq!(solver(&case), Behaviour::Answers(case.oracle()), "{case:?}");
    }
}
