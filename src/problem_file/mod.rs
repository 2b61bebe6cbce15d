//! Any problem of the judge, from a Python file with a generator and a reference.
//!
//! The [`generator`] makes cases, a [`reference`] answers them, and a [`plan`] offers them to the same search
//! as the games'. A mistake in the file is an error that ends the search, and never a solution's fault.
//!
//! The command line and the page each bring their own way to run Python, and their own type `E` of errors.

mod contrast;
mod declared;
mod generator;
mod names;
mod plan;
mod read;
mod reference;
mod report;
mod types;

pub use generator::{Generator, Link, Received};
pub use plan::FilePlan;
pub use reference::{Patience, Reference};
pub use report::is_large;

use crate::choices::steer::{Steering, TINY};
use crate::choices::{Tape, Trace};
use crate::messages::escape::shortened;
use crate::messages::{Message, message};
use crate::stress::call::Call;
use crate::stress::drivers::Signature;
use crate::stress::source::Input;
use crate::stress::{Outcome, Run, is_same};
use reference::Answer;
use serde_json::Value;
use std::cell::RefCell;
use types::Types;

/// On so many small cases the generator must repeat itself, and they show the types.
const SAMPLES: u64 = 8;

pub struct Problem<'a, E> {
    pub parameters: Vec<String>,
    generator: RefCell<Generator<'a, E>>,
    steering: Steering,
    types: Types,
    examples: Vec<Call>,
    /// The simplest case, and then some small ones.
    samples: Vec<Call>,
    own: Option<RefCell<Reference<'a, E>>>,
    /// A solution that answers what the file's own reference cannot.
    other: Option<RefCell<Reference<'a, E>>>,
    /// Whether a reference has answered any of those small cases.
    has_answers: bool,
    /// The first case on which the other solution has failed, and how.
    other_failure: RefCell<Option<Message>>,
}

impl<'a, E: From<Message>> Problem<'a, E> {
    /// The problem as yet without a reference, since building one takes its types. Another solution's `text`
    /// names the parameters if the problem file does not.
    pub fn new(mut generator: Generator<'a, E>, (file, text): (&str, &str)) -> Result<Self, E> {
        let mut trace = |tape: &mut dyn Tape| {
            let (call, draws) = generator.steered(tape, true)?;
            Ok::<_, E>(Trace { size: call.size(), draws })
        };
        let steering = Steering::learn(&mut trace)?;
        let mut samples = Vec::new();
        for position in [0].into_iter().chain(TINY..TINY + SAMPLES) {
            let mut case =
                || generator.steered(&mut steering.tape(0, position), false).map(|it| it.0);
            let (first, second) = (case()?, case()?);
            if first != second {
                return Err(generator.unsteady().into());
            }
            samples.push(first);
        }
        let arity = samples[0].kinds.len();
        let parameters = generator.description.parameters.clone();
        let examples = examples(&generator, arity)?;
        let problem = Self {
            parameters: parameters.unwrap_or_else(|| names::names(file, text, arity)),
            generator: RefCell::new(generator),
            steering,
            types: Types::of(arity, examples.iter().chain(&samples)),
            examples,
            samples,
            own: None,
            other: None,
            has_answers: false,
            other_failure: RefCell::new(None),
        };
        for (example, number) in problem.examples.iter().zip(1_u32..) {
            if !problem.generator.borrow_mut().accepts(example)? {
                return Err(
                    problem.mistake_in_examples(message!("problem-example-invalid", number))
                );
            }
        }
        Ok(problem)
    }

    /// Whether the file has a reference of its own.
    pub fn has_solution(&self) -> bool {
        self.generator.borrow().description.has_solution
    }

    pub fn with_own(mut self, mut own: Reference<'a, E>) -> Result<Self, E> {
        own.is_brute_force = true;
        self.learn_result(&mut own)?;
        self.check_examples(&mut own)?;
        Ok(Self { own: Some(RefCell::new(own)), ..self })
    }

    pub fn with_other(mut self, mut other: Reference<'a, E>) -> Result<Self, E> {
        if !self.has_answers {
            self.learn_result(&mut other)?;
        }
        self.check_examples(&mut other)?;
        Ok(Self { other: Some(RefCell::new(other)), ..self })
    }

    fn learn_result(&mut self, reference: &mut Reference<'_, E>) -> Result<(), E> {
        // This shows how long it takes for any case.
        reference.answer(&self.samples[0], Patience::Full)?;
        for sample in &self.samples {
            if let Answer::Value(value) = reference.answer(sample, Patience::Little)? {
                self.types.add_result(&value);
                self.has_answers = true;
            }
        }
        for example in &mut self.examples {
            let expected = self.types.as_expected(example.clone().into_record().expected);
            example.expected = Some(expected.into());
        }
        Ok(())
    }

    /// A reference that gets an example wrong would blame right solutions.
    fn check_examples(&self, reference: &mut Reference<'_, E>) -> Result<(), E> {
        for (example, number) in self.examples.iter().zip(1_u32..) {
            let expected = example.clone().into_record().expected;
            let actual = match reference.answer(example, Patience::Full)? {
                Answer::Value(value) if !is_same(&value, &expected) => {
                    shortened(&value.to_string())
                }
                Answer::Failed(run) => failure_in(&run),
                Answer::Value(_) | Answer::TooSlow => continue,
            };
            let (name, expected) = (reference.name.as_str(), shortened(&expected.to_string()));
            let what = message!("problem-example-differs", name, number, actual, expected);
            return Err(self.mistake_in_examples(what));
        }
        Ok(())
    }

    fn mistake_in_examples(&self, what: Message) -> E {
        self.generator.borrow().mistake_in("examples", what).into()
    }

    pub fn has_reference(&self) -> bool {
        self.own.is_some() || self.other.is_some()
    }

    /// Without this, any solution would pass against a reference that hangs or always crashes.
    pub fn check_answers(&self) -> Result<(), E> {
        if self.has_answers {
            return Ok(());
        }
        // A crash of the file's own reference has a better message, with its line.
        let case = self.answered(self.samples[0].clone(), Patience::Little)?.in_short();
        let what = message!("problem-no-answers", case);
        Err(self.generator.borrow().mistake_in("solution", what).into())
    }

    pub fn signature(&self) -> Signature {
        self.types.signature(&self.parameters)
    }

    pub fn generate(&self, seed: u64, index: u64) -> Result<Call, E> {
        let call = self.generator.borrow_mut().plain(seed, index)?;
        self.answered(call, Patience::Little)
    }

    /// The case with the answer of the first reference that has one.
    pub fn answered(&self, mut call: Call, patience: Patience) -> Result<Call, E> {
        call.expected = None;
        call.rival = None;
        if let Some(own) = &self.own {
            match own.borrow_mut().answer(&call, patience)? {
                Answer::Value(value) => call.expected = Some(self.types.as_expected(value).into()),
                Answer::TooSlow => {}
                Answer::Failed(run) => {
                    let case = call.in_short();
                    let what = message!("problem-reference-fails", case, what = failure_in(&run));
                    let generator = self.generator.borrow();
                    return Err(E::from(match run.line {
                        Some(line) => generator.mistake(line, what),
                        None => generator.mistake_in("solution", what),
                    }));
                }
            }
        }
        if let (None, Some(other)) = (&call.expected, &self.other) {
            let mut other = other.borrow_mut();
            match other.answer(&call, patience)? {
                Answer::Value(value) => {
                    call.expected = Some(self.types.as_expected(value).into());
                    call.rival = Some(other.name.clone());
                }
                Answer::TooSlow => {}
                Answer::Failed(run) => {
                    let failure =
                        message!("against-fails", case = call.in_short(), what = failure_in(&run));
                    self.other_failure.borrow_mut().get_or_insert(failure);
                }
            }
        }
        Ok(call)
    }

    /// For a case of the user's. The answer that came with it counts only if no reference has one.
    pub fn answered_or_as_given(&self, call: Call, patience: Patience) -> Result<Call, E> {
        let answered = self.answered(call.clone(), patience)?;
        Ok(if answered.expected.is_some() { answered } else { call })
    }
}

fn examples<E: From<Message>>(
    generator: &Generator<'_, E>,
    arity: usize,
) -> Result<Vec<Call>, Message> {
    let example = |row: &Value| {
        let (expected, arguments) =
            row.as_array()?.split_last().filter(|(_, it)| it.len() == arity)?;
        Call::new(std::slice::from_ref(expected)).ok()?;
        Some(Call { expected: Some(expected.clone().into()), ..Call::new(arguments).ok()? })
    };
    let rows = generator.description.examples.as_array();
    let examples = rows.and_then(|rows| rows.iter().map(example).collect());
    examples
        .ok_or_else(|| generator.mistake_in("examples", message!("problem-examples-form", arity)))
}

fn failure_in(run: &Run) -> String {
    match &run.outcome {
        Outcome::Crash(crash) => crash.to_string(),
        other => other.returned_text().unwrap_or_default(),
    }
}
