//! The catalogued faults as solutions, searched through the executor seam.

use super::inside::search::{found, searched};
use super::witnesses::{Witnessed, witness};
use crate::games::model::{Behaviour, Fault};
use crate::games::{block::Board, puzzle::Puzzle};
use crate::problem::{Cause, ClueKind, Crash, Outcome};

fn as_solution<C>(fault: &Fault<C>) -> impl FnMut(&C) -> Outcome {
    |case| match (fault.run)(case) {
        Behaviour::Answers(answer) => Outcome::Value(answer.into()),
        Behaviour::Crashes => Outcome::Crash(Crash::new(Cause::Index, "")),
        Behaviour::Hangs => Outcome::Timeout,
    }
}

fn check_every_fault<C: Witnessed>() {
    for fault in C::FAULTS {
        let failure = searched(as_solution(fault)).failure.expect(fault.name);
        assert_eq!(
            found(&failure, ClueKind::Diagnosis),
            [fault.name],
            "{:?}",
            failure.explanation.clues()
        );
        assert_eq!(failure.shown.case.size(), witness(fault).size(), "{}", fault.name);
    }
}

#[test]
fn every_block_fault_is_found_shrunk_and_named() {
    check_every_fault::<Board>();
}

#[test]
fn every_puzzle_fault_is_found_shrunk_and_named() {
    check_every_fault::<Puzzle>();
}
