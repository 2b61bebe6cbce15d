//! Any strategy and options give a valid case with the planted counts, or a refusal.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| boardgen::fuzz::generate(bytes));
