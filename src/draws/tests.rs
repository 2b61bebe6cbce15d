//! The engine, with generators that are closures.

use super::dice::Dice;
use super::shrink::shrink;
use super::steer::{GROWING, LARGEST, SMALL, Steering, TINY};
use super::{Tape, Trace};
use std::convert::Infallible;

type Rows = Vec<Vec<u128>>;
type Generator = fn(&mut Dice<'_>) -> Rows;

fn run(generator: Generator, tape: &mut dyn Tape) -> (Rows, Trace) {
    let mut dice = Dice::new(tape);
    let rows = generator(&mut dice);
    let size = rows.iter().map(Vec::len).sum();
    (rows, Trace { draws: dice.draws, size })
}

fn steering(generator: Generator) -> Steering {
    let Ok(steering) = Steering::learn(|tape| Ok::<_, Infallible>(run(generator, tape).1));
    steering
}

/// For several seeds, the first failure among the cases from `start` on, shrunk.
fn shrunk(generator: Generator, start: u64, fails: impl Fn(&Rows) -> bool) -> Vec<Rows> {
    let steering = steering(generator);
    let for_seed = |seed| {
        let mut cases =
            (start..TINY + SMALL + GROWING).map(|at| run(generator, &mut steering.tape(seed, at)));
        let (mut best, trace) = cases.find(|(rows, _)| fails(rows)).expect("the bug is found");
        let Ok(()) = shrink(
            trace,
            |site| steering.is_size(site),
            |tape, to_beat| {
                let (rows, trace) = run(generator, tape);
                let is_better = trace.is_simpler_than(to_beat) && fails(&rows);
                if is_better {
                    best = rows;
                }
                Ok::<_, Infallible>(is_better.then_some(trace))
            },
        );
        best
    };
    let mut results: Vec<Rows> = (0..6).map(for_seed).collect();
    results.dedup();
    results
}

fn list(dice: &mut Dice<'_>) -> Rows {
    let length = dice.roll(0, 1, 100_000);
    vec![(0..length).map(|_| dice.roll(1, 1, 1_000_000_000)).collect()]
}

fn distinct(dice: &mut Dice<'_>) -> Rows {
    let length = dice.roll(0, 1, 500) as usize;
    let mut values = std::collections::BTreeSet::new();
    while values.len() < length {
        values.insert(dice.roll(1, 1, 500));
    }
    vec![values.into_iter().collect()]
}

/// Each node after the first names its parent.
fn tree(dice: &mut Dice<'_>) -> Rows {
    (2..=dice.roll(0, 2, 100_000)).map(|node| vec![dice.roll(1, 1, node - 1), node]).collect()
}

fn records(dice: &mut Dice<'_>) -> Rows {
    let record = |dice: &mut Dice<'_>| {
        let key = dice.roll(1, 0, 1_000_000);
        let letters = dice.roll(2, 1, 20);
        [key].into_iter().chain((0..letters).map(|_| dice.roll(3, 0, 25))).collect()
    };
    (0..dice.roll(0, 1, 1000)).map(|_| record(dice)).collect()
}

fn grid(dice: &mut Dice<'_>) -> Rows {
    let [rows, columns] = [0, 1].map(|site| dice.roll(site, 1, 100));
    (0..rows).map(|_| (0..columns).map(|_| dice.roll(2, 0, 9)).collect()).collect()
}

#[test]
fn cases_go_from_tiny_to_the_largest_and_small_ones_have_extreme_values() {
    let steering = steering(list);
    let case = |position| run(list, &mut steering.tape(7, position)).0.remove(0);
    assert_eq!(case(0).len(), 1);
    let small: Vec<_> = (0..TINY + SMALL).map(case).collect();
    assert!(small.iter().all(|it| it.len() <= 17));
    assert!(small.iter().any(|it| it[..] == [1_000_000_000; 3]));
    assert!(
        small
            .iter()
            .any(|it| it.len() == 2 && it[0] == it[1] && (1000..999_999_999).contains(&it[0]))
    );
    let largest: Vec<_> = (0..LARGEST).map(|at| case(TINY + SMALL + GROWING + at)).collect();
    let sizes: Vec<_> = largest.iter().map(Vec::len).collect();
    assert_eq!(sizes, [&[100_000; LARGEST as usize - 1][..], &[99_999]].concat());
    assert!(largest.iter().any(|it| it.iter().all(|&value| value == 1_000_000_000)));
    assert!(largest.iter().any(|it| it.is_sorted_by(|a, b| a > b)));
}

#[test]
fn a_loop_that_draws_until_a_value_is_new_ends_in_every_case() {
    let steering = steering(distinct);
    for position in 0..TINY + SMALL + GROWING + LARGEST {
        assert!(run(distinct, &mut steering.tape(7, position)).1.draws.len() < 20_000);
    }
    assert_eq!(shrunk(distinct, TINY, |it| it[0].len() >= 3), [[[1, 2, 3]]]);
}

#[test]
fn failures_shrink_to_the_simplest_case_from_large_ones() {
    let from = TINY + SMALL + GROWING / 2;
    assert_eq!(shrunk(list, from, |it| !it[0].is_sorted()), [[[2, 1]]]);
    assert_eq!(shrunk(list, from, |it| it[0].iter().any(|&value| value > 500)), [[[501]]]);
    let overflows = shrunk(list, from, |it| it[0].iter().sum::<u128>() >= 1 << 31);
    assert_eq!(overflows, [[[147_483_648, 1_000_000_000, 1_000_000_000]]]);
    let has_nine_under_eight =
        |it: &Rows| it.windows(2).any(|two| two[0].iter().zip(&two[1]).any(|it| it == (&8, &9)));
    assert_eq!(shrunk(grid, TINY, has_nine_under_eight), [[[8], [9]]]);
}

#[test]
fn a_tree_stays_a_tree_and_records_that_must_be_equal_shrink_together() {
    let depth = |edges: &Rows| {
        let mut depths = vec![0; 2];
        edges.iter().for_each(|edge| depths.push(depths[edge[0] as usize] + 1));
        depths.into_iter().max()
    };
    assert_eq!(shrunk(tree, TINY + SMALL, |it| depth(it) >= Some(3)), [[[1, 2], [2, 3], [3, 4]]]);

    let clash = |it: &Rows| {
        it.iter().any(|a| it.iter().any(|b| a[0] == b[0] && a[0] > 99 && a[1..] != b[1..]))
    };
    assert_eq!(shrunk(records, TINY, clash), [[[100, 0], [100, 1]]]);
}

#[test]
fn turns_that_belong_together_go_together() {
    fn brackets(dice: &mut Dice<'_>) -> Rows {
        vec![(0..dice.roll(0, 1, 100_000)).map(|_| dice.roll(1, 0, 1)).collect()]
    }
    let closes_too_early = |it: &Rows| {
        let closed = |end: usize| 2 * it[0][..end].iter().sum::<u128>() as usize;
        let length = it[0].len();
        let looks_right = closed(length) == length && it[0][0] == 0 && it[0][length - 1] == 1;
        looks_right && (1..length).any(|end| closed(end) > end)
    };
    assert_eq!(shrunk(brackets, TINY, closes_too_early), [[[0, 1, 1, 0, 0, 1]]]);
}
