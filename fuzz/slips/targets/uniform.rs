//! The slip in `SLIP`, tried on `uniform` cases of every size, without a fuzzer. It takes a seed.

use boardgen::{Case, Options, fuzz};
use boardgen_slips::{SLIP, solve_block, solve_puzzle};

fn try_for_ever<C: Case>(solver: fn(&C) -> u32) {
    let seed = std::env::args().nth(1).expect("a seed").parse().unwrap();
    for record in Options::seeded(seed).strategy("uniform").generator().unwrap().records() {
        fuzz::differential_with(&record.case, solver);
    }
}

fn main() {
    if SLIP.is_block { try_for_ever(solve_block) } else { try_for_ever(solve_puzzle) }
}
