//! The catalogued faults as solutions, searched through the executor seam.

use super::witnesses::{Witnessed, witness};
use crate::games::model::{Behaviour, Fault};
use crate::games::{block::Board, puzzle::Puzzle};
use crate::stress::{Cause, Crash, Outcome, Plan, Search};

fn as_solution<C>(fault: &Fault<C>) -> impl FnMut(&C) -> Outcome {
    |case| match (fault.run)(case) {
        Behaviour::Answers(answer) => Outcome::Answer(answer.into()),
        Behaviour::Crashes => Outcome::Crash(Crash::new(Cause::Index, "")),
        Behaviour::Hangs => Outcome::Timeout,
    }
}

fn check_every_fault<C: Witnessed>() {
    let plan = Plan::new(1, C::SIZES, Vec::new()).unwrap();
    for fault in C::FAULTS {
        let Ok(report) = Search::new(&plan).run(&mut as_solution(fault));
        let failure = report.failure.expect(fault.name);
        assert_eq!(failure.explanation.diagnosis, Some(fault.name), "{:?}", failure.reasons());
        assert_eq!(failure.record.case.size(), witness(fault).size(), "{}", fault.name);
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
