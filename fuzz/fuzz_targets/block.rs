//! Block Game: the solver against the oracle, and the relations that must hold.

#![no_main]

use boardgen::{Board, fuzz};
use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|board: Board| -> Corpus {
    fuzz::differential(&board);
    if fuzz::is_worth_keeping(&board) { Corpus::Keep } else { Corpus::Reject }
});
