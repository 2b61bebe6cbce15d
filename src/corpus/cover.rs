//! Set cover: choosing a few cases that together reach every goal.
//!
//! [`greedy`] serves every selection. For a setter's solutions there is also an exact search, [`fewest`]. It
//! tries one case, then two, and so on, always branching on the solution with the fewest cases to choose
//! from. That can take for ever, so it has a budget, after which the greedy choice stands in.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

/// How many entries of the table the exact search may look at. That takes a second or two.
const BUDGET: usize = 1_500_000_000;

/// Some cases that serve every solution.
pub struct Cover {
    pub cases: Vec<usize>,
    /// Whether it is known that fewer cannot do.
    pub is_exact: bool,
}

struct OverBudget;

/// A case, as the greedy choice sees it.
pub struct Offer<'a> {
    pub goals: &'a [usize],
    pub size: usize,
}

/// Again and again, the offer with the greatest weight of unmet goals, until none has any. The smaller wins
/// a tie, and then the earlier. It gives each offer's index, and how many goals that has added.
pub fn greedy(
    offers: &[Offer<'_>],
    is_met: &mut [bool],
    weight: impl Fn(usize, usize) -> u64,
) -> impl Iterator<Item = (usize, usize)> {
    let rank = move |at: usize, is_met: &[bool]| {
        let unmet = offers[at].goals.iter().filter(|&&goal| !is_met[goal]);
        let gain: u64 = unmet.map(|&goal| weight(at, goal)).sum();
        (gain, Reverse(offers[at].size), Reverse(at))
    };
    let mut queue: BinaryHeap<_> = (0..offers.len()).map(|at| rank(at, is_met)).collect();
    std::iter::from_fn(move || {
        // Ranks only fall, so one that is still right when it comes to the top is the best.
        while let Some(old @ (1.., _, Reverse(at))) = queue.pop() {
            let current = rank(at, is_met);
            if current == old {
                let goals = offers[at].goals.iter();
                let added =
                    goals.filter(|&&goal| !std::mem::replace(&mut is_met[goal], true)).count();
                return Some((at, added));
            }
            queue.push(current);
        }
        None
    })
}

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
    let case_count = open.iter().copied().flatten().max().map_or(0, |last| last + 1);
    let mut served = vec![Vec::new(); case_count];
    for (solution, cases) in open.iter().enumerate() {
        cases.iter().for_each(|&case| served[case].push(solution));
    }
    let offers: Vec<Offer<'_>> = served.iter().map(|goals| Offer { goals, size: 0 }).collect();
    let cases =
        greedy(&offers, &mut vec![false; open.len()], |_, _| 1).map(|(case, _)| case).collect();
    Cover { cases, is_exact: false }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draws::random::Random;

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
