//! The slip in `SLIP`, fuzzed as the targets of commit 926f968 did: with libFuzzer's own mutations,
//! and keeping only cases of the four smallest sizes.

#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|bytes: &[u8]| -> Corpus {
    if boardgen_slips::check_bytes(bytes) < 4 { Corpus::Keep } else { Corpus::Reject }
});
