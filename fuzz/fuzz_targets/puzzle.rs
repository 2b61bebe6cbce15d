//! Puzzle Piece Filling: the solver against the oracle, and the relations that must hold.

#![no_main]

libfuzzer_sys::fuzz_target!(|puzzle: boardgen::Puzzle| boardgen::fuzz::differential(&puzzle));
