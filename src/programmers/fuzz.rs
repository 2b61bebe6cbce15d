//! The body of the fuzz target `programmers`: any draws give a valid case, on which the solver and the oracle agree.

use super::{Opened, all};
use crate::draws::steer::Steering;
use crate::draws::{Tape, Wish};
use crate::problem::Problem;
use std::sync::LazyLock;

/// Sizes stay so close to their least, since only small cases are within an oracle's reach.
const SIZES: u8 = 14;

/// The first byte chooses the problem, and the rest are its generator's draws.
pub fn differential(bytes: &[u8]) {
    static ALL: LazyLock<Vec<Opened>> =
        LazyLock::new(|| all().map(|it| Opened::new(it, true)).collect());
    let Some((&first, rest)) = bytes.split_first() else { return };
    let problem = &ALL[usize::from(first) % ALL.len()];
    let roller = problem.roller();
    let (case, _) =
        roller.case(&mut Bytes { rest: rest.iter(), steering: &roller.steering }, false);

    let (name, arguments) = (problem.name(), case.arguments());
    if let Err(rule) = (problem.built_in.valid)(&arguments) {
        panic!(
            "the generator of {name} has made an invalid case ({rule}): {}",
            arguments.join(", ")
        );
    }
    let confirmed = problem.confirm(case);
    if let Some(expected) = confirmed.expected() {
        let answer = (problem.built_in.solve)(&arguments);
        assert!(
            problem.accepts(&confirmed, &answer, None),
            "the solver of {name} gives {answer}, but the oracle {expected}: {}",
            arguments.join(", ")
        );
    }
}

struct Bytes<'a> {
    rest: std::slice::Iter<'a, u8>,
    steering: &'a Steering,
}

impl Tape for Bytes<'_> {
    fn next(&mut self, site: usize) -> Wish {
        let mut byte = || self.rest.next().copied().unwrap_or(0);
        match byte() {
            first if self.steering.is_size(site) => Wish::Rank((first % SIZES).into()),
            first @ ..160 => Wish::Wrapped(first.into()),
            first @ ..192 => Wish::BelowHigh((first % 4).into()),
            first @ ..208 => Wish::AboveLow((first % 4).into()),
            _ => Wish::Fraction(u64::from_be_bytes([byte(), byte(), byte(), byte(), 0, 0, 0, 0])),
        }
    }
}
