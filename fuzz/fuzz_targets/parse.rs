//! Any bytes give cases or an error, and what is written reads back the same.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| boardgen::fuzz::parse(bytes));
