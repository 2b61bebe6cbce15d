//! Plausible wrong solvers, to measure cases against and to recognise in a user's solution.

use crate::problem::Case;

/// What a solver does on one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Behaviour {
    Answers(u32),
    Crashes,
    Hangs,
}

/// One mistake, switched on in an otherwise right solver.
pub struct Fault<C> {
    pub name: &'static str,
    /// What the solver does, such as "treats mirror images as equal".
    pub description: &'static str,
    pub run: fn(&C) -> Behaviour,
}

impl<C: Case> Fault<C> {
    pub fn is_caught_by(&self, case: &C) -> bool {
        (self.run)(case) != Behaviour::Answers(case.solve())
    }
}

/// Declares `Switch`, and `CATALOGUE` with a fault for each that calls `$solve(case, Some(switch))`.
macro_rules! catalogue {
    ($case:ty, $solve:ident; $($switch:ident $name:literal $description:literal,)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        enum Switch { $($switch,)* }

        pub const CATALOGUE: &[crate::fault::Fault<$case>] = &[$(crate::fault::Fault {
            name: $name,
            description: $description,
            run: |case| $solve(case, Some(Switch::$switch)),
        },)*];
    };
}
pub(crate) use catalogue;

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::testing::{distinct, sample};
    use crate::{Board, Puzzle};

    pub trait Witnessed: Case {
        /// A line for each fault: its name, the smallest N that shows it, and the bottom right
        /// corner of each grid of such a case.
        const WITNESSES: &str;
        /// What the rest of each grid holds.
        const BLANKS: &[i64];
    }

    impl Witnessed for Board {
        const WITNESSES: &str = include_str!("../tests/data/block-witnesses.txt");
        const BLANKS: &[i64] = &[0];
    }

    impl Witnessed for Puzzle {
        const WITNESSES: &str = include_str!("../tests/data/puzzle-witnesses.txt");
        const BLANKS: &[i64] = &[1, 0];
    }

    pub fn witness<C: Witnessed>(fault: &Fault<C>) -> C {
        let mut lines = C::WITNESSES.lines().map(|line| line.split(' ').collect::<Vec<_>>());
        let words = lines
            .find(|words| words[0] == fault.name)
            .unwrap_or_else(|| panic!("{} has no witness", fault.name));
        let size: usize = words[1].parse().unwrap();
        let pad = |(corner, &blank): (&&str, &i64)| {
            let rows: Vec<Vec<i64>> = serde_json::from_str(corner).unwrap();
            let above = vec![Vec::new(); size - rows.len()];
            above
                .into_iter()
                .chain(rows)
                .map(|row| [vec![blank; size - row.len()], row].concat())
                .collect()
        };
        C::from_grids(&words[2..].iter().zip(C::BLANKS).map(pad).collect::<Vec<_>>()).unwrap()
    }

    /// Smaller sizes are tried in full where they are the smallest, and by sample above that.
    fn check_witnesses<C: Witnessed>() {
        assert!(C::FAULTS.len() >= 20);
        for fault in C::FAULTS {
            let (witness, smallest) = (witness(fault), *C::SIZES.start());
            assert!(fault.is_caught_by(&witness), "{} is right on its witness", fault.name);
            if witness.size() > smallest {
                let sampled = (smallest + 1..witness.size())
                    .flat_map(|size| sample("mix", size, 20_000 / size.pow(2)));
                let smaller =
                    C::all(smallest).unwrap().chain(sampled).find(|case| fault.is_caught_by(case));
                assert_eq!(smaller, None, "{} has a smaller witness", fault.name);
            }
        }
    }

    #[test]
    fn each_block_fault_fails_on_its_witness_and_on_nothing_smaller() {
        check_witnesses::<Board>();
    }

    #[test]
    fn each_puzzle_fault_fails_on_its_witness_and_on_nothing_smaller() {
        check_witnesses::<Puzzle>();
    }

    #[test]
    fn no_two_faults_behave_alike() {
        fn check<C: Witnessed>() {
            let cases =
                [sample::<C>("mix", 6, 300), C::FAULTS.iter().map(witness).collect()].concat();
            let behaviours = |fault: &Fault<C>| cases.iter().map(fault.run).collect::<Vec<_>>();
            assert_eq!(distinct(C::FAULTS.iter().map(behaviours)), C::FAULTS.len());
        }
        check::<Board>();
        check::<Puzzle>();
    }
}
