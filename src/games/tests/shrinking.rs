//! The shrinker reaches the smallest case that is known for each fault.

use super::witnesses::{Witnessed, witness};
use crate::games::generate::{Generator, Options};
use crate::games::shrink::shrink;
use crate::games::{block::Board, puzzle::Puzzle};
use std::mem::discriminant;

/// From a failure at N = 50 for each seed, with the kind of failure kept.
fn check_every_fault<C: Witnessed>(seeds: u64, enough: usize) {
    let generators: Vec<_> =
        (0..seeds).map(|seed| Options::seeded(seed).size(50).generator::<C>().unwrap()).collect();
    let mut short = Vec::new();
    for fault in C::FAULTS {
        let smallest = witness(fault).size();
        let reaches_smallest = |generator: &&Generator<C>| {
            let large = generator
                .records()
                .take(20_000)
                .map(|record| record.case)
                .find(|case| fault.is_caught_by(case))
                .expect(fault.name);
            let kind = discriminant(&(fault.run)(&large));
            let fails =
                |case: &C| fault.is_caught_by(case) && discriminant(&(fault.run)(case)) == kind;
            let small = shrink(large, fails);
            small.size() == smallest
        };
        let reached = generators.iter().filter(reaches_smallest).count();
        println!("{} {}: {reached} of {seeds} reach N = {smallest}", C::PROBLEM, fault.name);
        short.extend((reached < enough).then_some((fault.name, reached)));
    }
    assert_eq!(short, []);
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn every_block_fault_shrinks_to_its_smallest_size_in_95_of_100_seeds() {
    check_every_fault::<Board>(100, 95);
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn every_puzzle_fault_shrinks_to_its_smallest_size_in_95_of_100_seeds() {
    check_every_fault::<Puzzle>(100, 95);
}

#[test]
fn every_fault_shrinks_to_its_smallest_size_in_3_of_4_seeds() {
    check_every_fault::<Board>(4, 3);
    check_every_fault::<Puzzle>(4, 3);
}

#[test]
fn ids_shrink_only_as_far_as_the_failure_allows() {
    let large =
        Options::seeded(1).size(50).pieces(200).generator::<Board>().unwrap().record(0).case;
    let small = shrink(large, |board| board.board().concat().iter().any(|&id| id > 76));
    assert_eq!(small.board(), [[77, 0, 0, 0], [77, 77, 77, 0], [0; 4], [0; 4]]);
}
