//! The fewest cases that give every solution its verdict.
//!
//! This is set cover. The exact search tries one case, then two, and so on, always branching on the
//! solution with the fewest cases to choose from. That can take for ever, so it has a budget, after
//! which the greedy choice stands in.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// How many entries of the table the exact search may look at. That takes a second or two.
const BUDGET: usize = 1_500_000_000;

/// Some cases that serve every solution.
pub struct Cover {
    pub cases: Vec<usize>,
    /// Whether it is known that fewer cannot do.
    pub is_exact: bool,
}

struct OverBudget;

/// Takes for each solution the cases that would do, the preferred first.
pub fn fewest(options: &[Vec<usize>]) -> Cover {
    fewest_within(options, BUDGET)
}

fn fewest_within(options: &[Vec<usize>], mut budget: usize) -> Cover {
    let open: Vec<&[usize]> =
        options.iter().map(Vec::as_slice).filter(|it| !it.is_empty()).collect();
    for most in 0..=open.len() {
        match exact(&open, most, &mut budget) {
            Ok(Some(cases)) => return Cover { cases, is_exact: true },
            Ok(None) => {}
            Err(OverBudget) => break,
        }
    }
    Cover { cases: greedy(open), is_exact: false }
}

/// A choice of at most so many cases, if there is one.
fn exact(
    open: &[&[usize]],
    most: usize,
    budget: &mut usize,
) -> Result<Option<Vec<usize>>, OverBudget> {
    let Some(hardest) = open.iter().min_by_key(|cases| cases.len()) else {
        return Ok(Some(Vec::new()));
    };
    let entries: usize = open.iter().map(|cases| cases.len() + 10).sum();
    *budget = budget.checked_sub(10 * entries).ok_or(OverBudget)?;
    if lower_bound(open) > most {
        return Ok(None);
    }
    let mut tried: Vec<Vec<bool>> = Vec::new();
    for case in *hardest {
        *budget = budget.checked_sub(entries + tried.len() * open.len()).ok_or(OverBudget)?;
        // A case that does no more than one that has been tried cannot do better.
        let serves: Vec<bool> = open.iter().map(|cases| cases.contains(case)).collect();
        if tried.iter().any(|other| other.iter().zip(&serves).all(|(theirs, ours)| theirs >= ours))
        {
            continue;
        }
        tried.push(serves);
        let rest: Vec<&[usize]> = open.iter().copied().filter(|it| !it.contains(case)).collect();
        if let Some(others) = exact(&rest, most - 1, budget)? {
            return Ok(Some([vec![*case], others].concat()));
        }
    }
    Ok(None)
}

/// Solutions that share no case need one each.
fn lower_bound(open: &[&[usize]]) -> usize {
    let mut taken = HashSet::new();
    let mut apart = 0;
    for cases in open {
        if !cases.iter().any(|case| taken.contains(case)) {
            taken.extend(cases.iter().copied());
            apart += 1;
        }
    }
    apart
}

/// Again and again, the case that serves the most solutions that are left.
fn greedy(mut open: Vec<&[usize]>) -> Vec<usize> {
    let mut chosen = Vec::new();
    loop {
        let mut served: HashMap<usize, usize> = HashMap::new();
        for &case in open.iter().copied().flatten() {
            *served.entry(case).or_default() += 1;
        }
        let best = served.into_iter().max_by_key(|&(case, count)| (count, Reverse(case)));
        let Some((case, _)) = best else { return chosen };
        open.retain(|cases| !cases.contains(&case));
        chosen.push(case);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn it_beats_the_greedy_choice_and_passes_over_what_nothing_catches() {
        // Case 0 serves the most, but 1 and 2 together serve all.
        let options =
            [vec![0, 1], vec![0, 1], vec![1, 3], vec![0, 2], vec![0, 2], vec![2, 4], vec![]];
        let cover = fewest(&options);
        assert_eq!((cover.cases, cover.is_exact), (vec![1, 2], true));
    }

    #[test]
    fn a_hundred_unlike_solutions_get_the_greedy_choice() {
        let mut random = Random::new(0, 0, 0, "cover");
        let options: Vec<Vec<usize>> =
            (0..100).map(|_| (0..100).filter(|_| random.below(12) == 0).collect()).collect();
        let cover = fewest_within(&options, BUDGET / 100);
        assert!(!cover.is_exact && cover.cases.len() < 30);
        assert!(options.iter().all(|cases| cases.iter().any(|case| cover.cases.contains(case))));
    }
}
