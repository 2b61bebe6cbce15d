//! Block Game: the solver against the oracle, and the relations that must hold.

#![no_main]

libfuzzer_sys::fuzz_target!(|board: boardgen::Board| boardgen::fuzz::differential(&board));
