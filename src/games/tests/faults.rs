//! Every catalogued fault is a real one, and a different one.

use super::witnesses::{Witnessed, witness};
use crate::games::generate::samples::{distinct, sample};
use crate::games::generate::strategies;
use crate::games::model::Fault;
use crate::games::{block::Board, puzzle::Puzzle};

/// Smaller sizes are tried in full where they are the smallest, and by sample above that.
fn check_witnesses<C: Witnessed>() {
    assert!(C::FAULTS.len() >= 20);
    for fault in C::FAULTS {
        let (witness, smallest) = (witness(fault), *C::SIZES.start());
        assert!(fault.is_caught_by(&witness), "{} is right on its witness", fault.name);
        if witness.size() > smallest {
            let sampled = (smallest + 1..witness.size())
                .flat_map(|size| sample("mix", size, 20_000 / size.pow(2)));
            let smaller =
                C::all(smallest).unwrap().chain(sampled).find(|case| fault.is_caught_by(case));
            assert_eq!(smaller, None, "{} has a smaller witness", fault.name);
        }
    }
}

#[test]
fn each_block_fault_fails_on_its_witness_and_on_nothing_smaller() {
    check_witnesses::<Board>();
}

#[test]
fn each_puzzle_fault_fails_on_its_witness_and_on_nothing_smaller() {
    check_witnesses::<Puzzle>();
}

#[test]
fn no_two_faults_behave_alike() {
    fn check<C: Witnessed>() {
        let cases = [sample::<C>("mix", 6, 300), C::FAULTS.iter().map(witness).collect()].concat();
        let behaviours = |fault: &Fault<C>| cases.iter().map(fault.run).collect::<Vec<_>>();
        assert_eq!(distinct(C::FAULTS.iter().map(behaviours)), C::FAULTS.len());
    }
    check::<Board>();
    check::<Puzzle>();
}

#[test]
fn every_fault_and_strategy_has_its_words() {
    fn check<C: Witnessed>() {
        for fault in C::FAULTS {
            assert!(fault.description().to_string().contains(' '), "{}", fault.name);
        }
        for (name, purpose) in strategies::<C>() {
            assert!(purpose.contains(' '), "{name}");
        }
    }
    check::<Board>();
    check::<Puzzle>();
}
