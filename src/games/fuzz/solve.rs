//! The targets that hold a problem's solver to its oracle.
//!
//! The oracle costs far more than the solver, so each of its answers is used several times: for the
//! case, and for the mirrored, turned or renumbered cases that must have the same answer.

use crate::games::model::{Behaviour, Case, Fault};
use crate::games::stress::catch;
use crate::games::testing::check;
use std::sync::LazyLock;

/// A catalogued fault to stand in for the solver, which shows that the fuzzer can find it.
static FAULT: LazyLock<Option<String>> = LazyLock::new(|| std::env::var("BOARDGEN_FAULT").ok());

/// The solver agrees with the oracle, and gives each equivalent case the same answer.
pub fn differential<C: Case>(case: &C) {
    let Some(name) = FAULT.as_deref() else { return differential_with(case, C::solve) };
    let fault: Option<&Fault<C>> = C::FAULTS.iter().find(|fault| fault.name == name);
    let fault = fault.expect("BOARDGEN_FAULT names no fault; `gen faults` lists them");
    differential_with(case, |case| match (fault.run)(case) {
        Behaviour::Answers(answer) => answer,
        other => panic!("{name}: {other:?}"),
    });
}

/// The same for any solver.
pub fn differential_with<C: Case>(case: &C, solver: impl Fn(&C) -> u32) {
    let expected = case.oracle();
    if catch(|| solver(case)) != Ok(expected) {
        check(case, &solver);
        panic!("the solver failed once, and not again, on\n{case:?}");
    }
    for (change, equivalent) in case.equivalent_cases() {
        if catch(|| solver(&equivalent)) != Ok(expected) {
            check(&equivalent, &solver);
            panic!("{change} changes the oracle's answer to\n{case:?}");
        }
    }
}
