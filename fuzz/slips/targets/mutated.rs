//! The slip in `SLIP`, fuzzed as the targets `block` and `puzzle` fuzz our solvers.

#![no_main]

use boardgen::{Board, Puzzle, crossover, mutate};
use boardgen_slips::{SLIP, check_bytes};
use libfuzzer_sys::{fuzz_crossover, fuzz_mutator, fuzz_target};

fuzz_target!(|bytes: &[u8]| {
    check_bytes(bytes);
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mutate = if SLIP.is_block { mutate::<Board> } else { mutate::<Puzzle> };
    mutate(data, size, max_size, seed)
});

fuzz_crossover!(|first: &[u8], second: &[u8], out: &mut [u8], seed: u32| {
    let crossover = if SLIP.is_block { crossover::<Board> } else { crossover::<Puzzle> };
    crossover(first, second, out, seed)
});
