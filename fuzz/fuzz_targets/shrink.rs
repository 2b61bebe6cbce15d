//! Each step of shrinking is a valid, smaller case, and the result still fails.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| boardgen::fuzz::shrink(bytes));
