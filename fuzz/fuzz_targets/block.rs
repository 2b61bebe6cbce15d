//! Block Game: the solver against the oracle, and the relations that must hold.

#![no_main]

use boardgen::{Board, crossover, fuzz, mutate};
use libfuzzer_sys::{fuzz_crossover, fuzz_mutator, fuzz_target};

fuzz_target!(|board: Board| fuzz::differential(&board));

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate::<Board>(data, size, max_size, seed)
});

fuzz_crossover!(|first: &[u8], second: &[u8], out: &mut [u8], seed: u32| {
    crossover::<Board>(first, second, out, seed)
});
