//! Puzzle Piece Filling: the solver against the oracle, and the relations that must hold.

#![no_main]

use boardgen::{Puzzle, fuzz};
use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|puzzle: Puzzle| -> Corpus {
    fuzz::differential(&puzzle);
    if fuzz::is_worth_keeping(&puzzle) { Corpus::Keep } else { Corpus::Reject }
});
