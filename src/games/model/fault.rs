//! Plausible wrong solvers.
//!
//! Each problem has a catalogue of them: one plain solver with a switch for each mistake. They
//! measure how strong a set of cases is, and a user's solution that behaves just like one of them
//! gets that fault's name.

use super::Case;
use crate::messages::Message;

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
    pub run: fn(&C) -> Behaviour,
}

impl<C: Case> Fault<C> {
    /// What the solver does, such as "treats mirror images as equal".
    pub fn description(&self) -> Message {
        Message::new(C::MESSAGES, format!("fault-{}", self.name))
    }

    pub fn is_caught_by(&self, case: &C) -> bool {
        (self.run)(case) != Behaviour::Answers(case.solve())
    }
}

/// Declares `Switch`, and `CATALOGUE` with a fault for each that calls `$solve(case, Some(switch))`.
macro_rules! catalogue {
    ($case:ty, $solve:ident; $($switch:ident $name:literal,)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        enum Switch { $($switch,)* }

        pub const CATALOGUE: &[crate::games::model::Fault<$case>] = &[$(crate::games::model::Fault {
            name: $name,
            run: |case| $solve(case, Some(Switch::$switch)),
        },)*];
    };
}
pub(crate) use catalogue;
