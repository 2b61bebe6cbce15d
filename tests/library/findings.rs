//! What `check` says about a wrong solver, and where `mutate` leads.

use crate::fuzz_checks::decode;
use arbitrary::Arbitrary;
use boardgen::{Board, Case, Options, Puzzle, check, crossover, mutate};
use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

fn large<C: Case>(strategy: &str) -> C {
    Options::seeded(7).size(50).strategy(strategy).pieces(150).generator().unwrap().record(0).case
}

/// The panic's message, and the case in the record that ends it, whose answer must be the oracle's.
fn finding<C: Case>(case: &C, solver: impl Fn(&C) -> u32) -> (String, C) {
    let panic = catch_unwind(AssertUnwindSafe(|| check(case, solver))).unwrap_err();
    let message = *panic.downcast::<String>().unwrap();
    let record = message.lines().last().unwrap();
    let shown: C = boardgen::read(record.as_bytes()).next().unwrap().unwrap();
    assert!(record.ends_with(&format!(r#""expected":{}}}"#, shown.oracle())), "{record}");
    (message, shown)
}

fn pieces(board: &Board) -> usize {
    board.board().concat().iter().filter(|&&id| id != 0).count() / 4
}

#[test]
fn a_right_solver_passes() {
    check(&large::<Board>("uniform"), Board::solve);
    check(&large::<Puzzle>("matching"), Puzzle::solve);
}

#[test]
fn a_bug_that_needs_one_piece_prints_one_piece() {
    let (message, board) = finding(&large("removable"), |board: &Board| board.solve() * 2);
    assert_eq!((board.size(), pieces(&board)), (4, 1));
    assert!(message.contains("it answers 2, and the answer is 1"), "{message}");
    assert!(message.contains("It always returns twice the answer"), "{message}");
    assert!(message.contains(&board.to_string()) && message.lines().count() < 20, "{message}");

    let (_, puzzle) = finding(&large("matching"), |_: &Puzzle| 0);
    assert_eq!((puzzle.size(), puzzle.oracle()), (3, 1));
}

#[test]
fn a_cap_is_claimed_only_if_the_highest_answer_keeps_coming() {
    let board = large::<Board>("removable");
    let (capped, _) = finding(&board, |board| [0, 0, 2][board.solve().min(2) as usize]);
    assert!(capped.contains("never returned more than 2"), "{capped}");
    let (wrapped, _) = finding(&board, |board| board.solve() % 3);
    assert!(!wrapped.contains("never returned"), "{wrapped}");
}

#[test]
fn a_panic_is_shrunk_and_quoted_with_its_place() {
    let (message, board) = finding(&large("removable"), |board: &Board| {
        let mut seen = [false; 100];
        board.board().concat().into_iter().for_each(|id| seen[id as usize] = true);
        board.solve()
    });
    assert_eq!((pieces(&board), board.board().concat().into_iter().max()), (1, Some(100)));
    assert!(message.contains("findings.rs") && message.contains("index is 100"), "{message}");
    assert!(message.contains("only on cases with an id of 100 or more"), "{message}");
}

#[test]
fn a_bug_that_needs_a_crowd_still_prints_a_short_finding() {
    let (message, board) = finding(&large("removable"), |board: &Board| board.solve() % 128);
    assert_eq!(pieces(&board), 128);
    assert!(message.lines().count() < 15, "{message}");
    assert_eq!(format!("{board:?}").lines().count(), 2);
}

/// The cases along a chain of mutations from the empty input.
fn mutations<C: Case + for<'a> Arbitrary<'a>>() -> Vec<C> {
    let (mut data, mut size) = ([0; 4096], 0);
    let next = |seed| {
        size = mutate::<C>(&mut data, size, 4096, seed);
        decode(&data[..size])
    };
    (0..30_000).map(next).collect()
}

#[test]
fn mutation_reaches_every_size_and_large_counts_but_most_cases_are_cheap() {
    fn spread<C: Case + for<'a> Arbitrary<'a>>(large_answer: u32) {
        let cases = mutations::<C>();
        assert!(cases.iter().map(C::size).collect::<BTreeSet<_>>().into_iter().eq(C::SIZES));
        assert!(cases.iter().filter(|case| case.solve() >= large_answer).count() >= 20);
        assert!(cases.iter().filter(|case| case.size() <= 12).count() > cases.len() / 2);
        assert!(cases.windows(2).filter(|pair| pair[0] == pair[1]).count() < cases.len() / 4);
    }
    spread::<Board>(200);
    spread::<Puzzle>(512);
}

#[test]
fn a_large_input_is_mutated_too() {
    // Three pieces with the ids 5, 10 and 100, at N = 50.
    let input = [255, 255, 0, 0, 0, 4, 7, 128, 128, 9, 3, 255, 255, 99];
    let keeps_two = |seed: &u32| {
        let mut data = [&input[..], &[0; 1000]].concat();
        let size = mutate::<Board>(&mut data, input.len(), 1000, *seed);
        let (old, new) = (decode::<Board>(&input).board(), decode::<Board>(&data[..size]).board());
        let kept = old.concat().into_iter().zip(new.concat()).filter(|&(a, b)| a == b && a != 0);
        old != new && kept.count() >= 8
    };
    assert!((0..10_000).filter(keeps_two).count() >= 20);
}

#[test]
fn the_result_fits_any_room_and_depends_only_on_the_arguments() {
    for seed in 0..4000_u32 {
        let input: Vec<u8> = (0..seed % 61).map(|at| ((at + 1) * seed * 37) as u8).collect();
        let (size, room) = (seed as usize % 67, seed as usize % 71);
        let [first, second] = [0; 2].map(|_| {
            let mut data = input.clone();
            (mutate::<Puzzle>(&mut data, size, room, seed), data)
        });
        assert!(first == second && first.0 <= room.min(input.len()));
        assert!(crossover::<Board>(&input, &first.1, &mut vec![0; room], seed) <= room);
    }
}

#[test]
fn a_crossover_has_pieces_of_both_parents() {
    let (upper, lower) = ([0, 255, 0, 0, 0, 4], [0, 255, 2, 255, 255, 9]);
    let has_both = |seed: &u32| {
        let mut out = [0; 64];
        let size = crossover::<Board>(&upper, &lower, &mut out, *seed);
        let cells = decode::<Board>(&out[..size]).board().concat();
        cells.contains(&5) && cells.contains(&10)
    };
    assert!((0..300).filter(has_both).count() >= 10);
}

#[cfg(feature = "proptest")]
mod with_proptest {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};

    fn shrunk<S: Strategy>(strategy: S, holds: impl Fn(S::Value) -> bool) -> S::Value {
        let config =
            Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() };
        let test = |value| if holds(value) { Ok(()) } else { Err(TestCaseError::fail("wrong")) };
        match TestRunner::new(config).run(&strategy, test) {
            Err(TestError::Fail(_, value)) => value,
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn a_failure_ends_on_the_smallest_case() {
        let board = shrunk(any::<Board>(), |board| board.solve() == 0);
        assert_eq!((board.size(), pieces(&board)), (4, 1));
        let puzzle = shrunk(any::<Puzzle>(), |puzzle| puzzle.solve() < 3);
        assert_eq!((puzzle.size(), puzzle.solve()), (3, 3));
    }

    #[test]
    fn shrinking_keeps_to_the_sizes_and_goes_on_to_other_arguments() {
        let both = (boardgen::proptest::cases::<Board>(9..=20), 5..1000);
        let (board, number) = shrunk(both, |(board, _)| board.solve() == 0);
        assert_eq!((board.size(), pieces(&board), number), (9, 1, 5));
    }
}
