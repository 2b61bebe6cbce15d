//! The validators, solvers and oracles. cargo-mutants runs these for each mutant, so they are quick.

mod agreement;
mod known_cases;
mod validators;
