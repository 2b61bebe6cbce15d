//! The other built-in problems: each generator against its validator, and each solver against its oracle.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| boardgen::programmers::fuzz::differential(bytes));
