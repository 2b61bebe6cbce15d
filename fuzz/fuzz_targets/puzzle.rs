//! Puzzle Piece Filling: the solver against the oracle, and the relations that must hold.

#![no_main]

use boardgen::{Puzzle, crossover, fuzz, mutate};
use libfuzzer_sys::{fuzz_crossover, fuzz_mutator, fuzz_target};

fuzz_target!(|puzzle: Puzzle| fuzz::differential(&puzzle));

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate::<Puzzle>(data, size, max_size, seed)
});

fuzz_crossover!(|first: &[u8], second: &[u8], out: &mut [u8], seed: u32| {
    crossover::<Puzzle>(first, second, out, seed)
});
