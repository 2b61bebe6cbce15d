//! Any problem of the judge, from a Python file with a generator and a reference.
//!
//! The [`generator`] makes cases, a [`reference`] answers them, and a [`plan`] offers them to the same search
//! as the games'. A mistake in the file is an error that ends the search, and never a solution's fault.
//!
//! The command line and the page each bring their own way to run Python, and their own type `E` of errors.

mod answers;
mod budget;
mod conclusion;
mod contrast;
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

use crate::draws::steer::{Steering, TINY};
use crate::draws::{Tape, Trace};
use crate::messages::{Message, message};
use crate::stress::call::Call;
use crate::stress::drivers::Signature;
use crate::stress::source::Input;
use serde_json::Value;
use std::cell::RefCell;
use std::time::Duration;
use types::Types;

/// On so many small cases the generator must repeat itself, and they show the types.
const SAMPLES: u64 = 8;
/// A record that is printed is worth more of the reference's time than one case of a search.
const PRINTED_ANSWER: Duration = Duration::from_millis(100);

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
    /// The first case on which the other solution has failed, and how.
    other_failure: RefCell<Option<Message>>,
    /// Where a reference has crashed on an example or on a tiny case. No pass can rest on it then.
    distrust: RefCell<Vec<Message>>,
    /// Where an answer that the user has given is not the reference's.
    disputes: RefCell<Vec<Message>>,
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
            distrust: RefCell::default(),
            disputes: RefCell::default(),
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

    fn mistake_in_examples(&self, what: Message) -> E {
        self.generator.borrow().mistake_in("examples", what).into()
    }

    pub fn signature(&self) -> Signature {
        self.types.signature(&self.parameters)
    }

    pub fn generate(&self, seed: u64, index: u64) -> Result<Call, E> {
        let call = self.generator.borrow_mut().plain(seed, index)?;
        self.answered(call, Patience::Like(PRINTED_ANSWER))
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
