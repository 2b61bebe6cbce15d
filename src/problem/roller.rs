//! A generator in Rust, with what a search has learnt of its sites.

use super::TestCase;
use crate::draws::dice::Dice;
use crate::draws::recipe::Recipe;
use crate::draws::steer::Steering;
use crate::draws::{Tape, Trace};
use std::convert::Infallible;

type Roll = Box<dyn Fn(&mut Dice<'_>) -> TestCase + Send + Sync>;

pub struct Roller {
    roll: Roll,
    places: Vec<u64>,
    pub steering: Steering,
}

impl Roller {
    pub fn new(roll: impl Fn(&mut Dice<'_>) -> TestCase + Send + Sync + 'static) -> Self {
        let mut roller =
            Self { roll: Box::new(roll), places: Vec::new(), steering: Steering::default() };
        let Ok(steering) = Steering::learn::<Infallible>(|tape| {
            let trace;
            (_, trace, roller.places) = roller.run(tape, true);
            Ok(trace)
        });
        Self { steering, ..roller }
    }

    /// The trace is empty unless it is asked for.
    pub fn case(&self, tape: &mut dyn Tape, is_traced: bool) -> (TestCase, Trace) {
        let (case, trace, _) = self.run(tape, is_traced);
        (case, trace)
    }

    pub fn cooked(&self, recipe: &Recipe) -> TestCase {
        self.case(&mut self.steering.tape(recipe), false).0
    }

    fn run(&self, tape: &mut dyn Tape, is_traced: bool) -> (TestCase, Trace, Vec<u64>) {
        let mut dice = Dice::new(tape, self.places.clone(), is_traced);
        let case = (self.roll)(&mut dice);
        let trace = Trace { size: case.size(), ..dice.trace.unwrap_or_default() };
        (case, trace, dice.places)
    }
}
