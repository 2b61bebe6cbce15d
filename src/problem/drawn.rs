//! The plan of any problem whose generator takes [draws](crate::draws): its examples, and then drawn cases.

use super::{Attempt, Candidate, Effort, Input, Mistake, Plan, Problem, Stage, TestCase};
use crate::draws::dice::Dice;
use crate::draws::shrink::shrink;
use crate::draws::smaller::{STEPS, Smaller};
use crate::draws::steer::{GROWING, LARGEST, SMALL, Steered, Steering, TINY};
use crate::draws::{Draw, Tape, Trace};
use anyhow::Result;
use std::time::Duration;

const STAND_IN_SIZES: [usize; 4] = [500, 3000, 20_000, 100_000];
/// The position of the case whose every draw is the highest.
pub const HIGHEST: u64 = TINY + SMALL + GROWING + 1;

/// Makes the case of a tape, with its draws if they are wanted.
type Generate<'a> = dyn Fn(&mut dyn Tape, bool) -> Result<(TestCase, Vec<Draw>)> + 'a;

pub struct DrawnPlan<'a> {
    problem: &'a dyn Problem,
    seed: u64,
    examples: Vec<TestCase>,
    steering: Steering,
    generate: Box<Generate<'a>>,
}

impl<'a> DrawnPlan<'a> {
    pub fn new(
        problem: &'a dyn Problem,
        seed: u64,
        steering: Steering,
        generate: Box<Generate<'a>>,
    ) -> Self {
        Self { problem, seed, examples: problem.examples(), steering, generate }
    }

    /// For a generator in Rust, which returns what a solution gets.
    #[cfg_attr(not(test), expect(dead_code, reason = "only the toy problem has one so far"))]
    pub fn of_dice<I: Input>(
        problem: &'a dyn Problem,
        seed: u64,
        roll: fn(&mut Dice<'_>) -> I,
    ) -> Result<Self> {
        let generate = move |tape: &mut dyn Tape, _| {
            let mut dice = Dice::new(tape);
            anyhow::Ok((TestCase::new(roll(&mut dice)), dice.draws))
        };
        let steering = Steering::learn(|tape| {
            generate(tape, true).map(|(case, draws)| Trace { size: case.size(), draws })
        })?;
        Ok(Self::new(problem, seed, steering, Box::new(generate)))
    }

    /// `None` if the reference has crashed on the case.
    fn answered(&self, case: TestCase, effort: Effort) -> Result<Option<TestCase>> {
        match self.problem.answer(case, effort) {
            Err(error) if error.downcast_ref().is_some_and(|it: &Mistake| it.is_in_reference) => {
                Ok(None)
            }
            answered => answered.map(Some),
        }
    }

    fn drawn(
        &self,
        tape: &mut dyn Tape,
        position: u64,
        effort: Effort,
    ) -> Result<Option<TestCase>> {
        let (mut case, _) = (self.generate)(tape, false)?;
        case.position = Some(position);
        self.answered(case, effort)
    }

    fn drawn_at(&self, position: u64) -> Result<Option<TestCase>> {
        self.drawn(&mut self.steering.tape(self.seed, position), position, Effort::Little)
    }

    fn traced(&self, tape: &mut dyn Tape) -> Result<(TestCase, Trace)> {
        let (case, draws) = (self.generate)(tape, true)?;
        let size = case.size();
        Ok((case, Trace { draws, size }))
    }

    /// A case on the way from the `failing` one to a smaller one, with its answer.
    fn candidate(
        &self,
        mut case: TestCase,
        trace: &Trace,
        failing: &TestCase,
    ) -> Result<Option<TestCase>> {
        (case.position, case.draws) = (failing.position, Some(trace.draws[..].into()));
        self.answered(case, Effort::Like(failing.cost))
    }

    /// Cases from which to shrink instead, if one of them fails too. A large case is slow to trace, and an
    /// example or a case of the user's has no draws at all.
    fn stand_ins(&self, failing: &TestCase) -> Vec<Steered<'_>> {
        let steering = &self.steering;
        match failing.position {
            Some(position) => {
                let sizes = STAND_IN_SIZES.into_iter().filter(|&size| 2 * size < failing.size());
                sizes.map(|size| steering.tape_of_size(self.seed, position, size)).collect()
            }
            None if failing.draws.is_some() => Vec::new(),
            None => (0..TINY + SMALL).map(|position| steering.tape(self.seed, position)).collect(),
        }
    }

    /// `None` for a case that the generator did not make.
    fn trace_of(&self, case: &TestCase) -> Result<Option<Trace>> {
        Ok(match (&case.draws, case.position) {
            (Some(draws), _) => Some(Trace { draws: draws.to_vec(), size: case.size() }),
            (None, Some(position)) => {
                Some(self.traced(&mut self.steering.tape(self.seed, position))?.1)
            }
            (None, None) => None,
        })
    }
}

impl Plan for DrawnPlan<'_> {
    fn default_length(&self) -> u64 {
        self.examples.len() as u64 + TINY + SMALL + GROWING + LARGEST
    }

    fn case(&self, position: u64) -> Result<Option<TestCase>> {
        match position.checked_sub(self.examples.len() as u64) {
            Some(position) => self.drawn_at(position),
            None => Ok(Some(self.examples[position as usize].clone())),
        }
    }

    fn stage(&self, position: u64) -> Stage {
        let lengths = [
            (Stage::Examples, self.examples.len() as u64),
            (Stage::Smallest, TINY),
            (Stage::Small, SMALL),
            (Stage::Growing, GROWING),
            (Stage::Large, LARGEST),
        ];
        let mut end = 0;
        let holding = lengths.into_iter().find(|(_, length)| {
            end += length;
            position < end
        });
        holding.map_or(Stage::More, |(stage, _)| stage)
    }

    fn shrink(&self, failing: TestCase, fails: &mut Attempt<'_>) -> Result<TestCase> {
        let mut best = failing;
        let mut start = None;
        for mut tape in self.stand_ins(&best) {
            let (case, trace) = self.traced(&mut tape)?;
            let Some(case) = self.candidate(case, &trace, &best)? else { break };
            match fails(&case)? {
                Candidate::Accepted => {
                    start = Some(trace);
                    best = if case.size() <= best.size() { case } else { best };
                    break;
                }
                Candidate::Rejected => {}
                Candidate::OutOfTime => break,
            }
        }
        let start = if start.is_some() { start } else { self.trace_of(&best)? };
        let Some(start) = start else { return Ok(best) };

        // Shrinking stops with an error, or with `None` when it has gone as far as it can.
        let is_size = |site| self.steering.is_size(site);
        let stop = shrink::<Option<anyhow::Error>>(start, is_size, |tape, to_beat| {
            let (case, trace) = self.traced(tape)?;
            if !trace.is_simpler_than(to_beat) {
                return Ok(None);
            }
            let case = self.candidate(case, &trace, &best)?.ok_or(None)?;
            match fails(&case)? {
                Candidate::Accepted if case.size() <= best.size() => best = case,
                Candidate::Accepted => {}
                Candidate::Rejected => return Ok(None),
                Candidate::OutOfTime => return Err(None),
            }
            Ok(Some(trace))
        });
        stop.err().flatten().map_or(Ok(best), Err)
    }

    fn replacement(&self, stage: Stage, case: &TestCase) -> Result<Option<TestCase>> {
        let is_small = matches!(stage, Stage::Smallest | Stage::Small | Stage::More);
        let Some(position) = case.position.filter(|_| is_small) else { return Ok(None) };
        for step in STEPS {
            let tape = self.steering.tape(self.seed, position);
            let (smaller, trace) =
                self.traced(&mut Smaller::new(tape, |it| self.steering.is_size(it), step))?;
            if let Some(smaller) = self.candidate(smaller, &trace, case)?
                && smaller.expected().is_some()
            {
                return Ok(Some(smaller));
            }
        }
        Ok(None)
    }

    fn varied(&self, _: &TestCase) -> Box<dyn Iterator<Item = Result<TestCase>> + '_> {
        Box::new((TINY..).map_while(|position| self.drawn_at(position).transpose()))
    }

    fn costliest(&self, positions: &[u64]) -> Option<u64> {
        positions.iter().copied().find(|&position| self.stage(position) == Stage::Large)
    }

    fn cut_down(&self, case: &TestCase, size: usize) -> Result<Option<TestCase>> {
        let Some(position) = case.position else { return Ok(None) };
        let mut tape = self.steering.tape_of_size(self.seed, position, size);
        self.drawn(&mut tape, position, Effort::Like(Duration::ZERO))
    }
}
