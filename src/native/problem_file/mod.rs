//! Any problem of the judge, from a Python file with a generator and a reference.
//!
//! The [`generator`] makes cases, a [`reference`] answers them, and a [`plan`] offers them to the same search
//! as the games'. A mistake in the file is an error that ends the command, and never a solution's fault.

mod checked;
mod generator;
mod plan;
mod read;
mod reference;
mod types;

pub use checked::Checked;
pub use plan::FilePlan;
pub use reference::Patience;

use super::BuildOptions;
use super::languages::declared_in;
use super::solution::Solution;
use crate::choices::steer::{Steering, TINY};
use crate::choices::{Tape, Trace};
use crate::messages::escape::{printable_path, shortened};
use crate::messages::{Message, message};
use crate::stress::call::Call;
use crate::stress::drivers::Signature;
use crate::stress::source::Input;
use crate::stress::{Outcome, Run, Verdict};
use anyhow::{Context, bail, ensure};
use generator::Generator;
use reference::{Answer, Reference};
use serde_json::Value;
use std::cell::RefCell;
use std::path::Path;
use std::time::Duration;
use types::Types;

/// On so many small cases the generator must repeat itself, and they show the types.
const SAMPLES: u64 = 8;

/// What it takes to open a problem file.
pub struct Opening<'a> {
    pub path: &'a Path,
    /// A solution that answers what the file's own reference cannot.
    pub against: Option<&'a Path>,
    pub time_limit: Duration,
    /// In bytes.
    pub memory: u64,
}

pub struct Problem<'a> {
    /// The file's stem.
    pub name: String,
    pub parameters: Vec<String>,
    generator: RefCell<Generator>,
    steering: Steering,
    types: Types,
    examples: Vec<Call>,
    own: Option<RefCell<Reference<'a>>>,
    other: Option<RefCell<Reference<'a>>>,
    /// The first case on which the other solution has failed, and how.
    pub other_failure: RefCell<Option<Message>>,
}

impl Opening<'_> {
    /// The references' processes live only as long as `work` runs.
    pub fn with<T>(
        &self,
        work: impl FnOnce(&Problem<'_>) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let mut generator = Generator::start(self.path)?;
        let mut trace = |tape: &mut dyn Tape| {
            let (call, draws) = generator.steered(tape, true)?;
            anyhow::Ok(Trace { size: call.size(), draws })
        };
        let steering = Steering::learn(&mut trace)?;
        let mut samples = Vec::new();
        for position in TINY..TINY + SAMPLES {
            let mut case =
                || generator.steered(&mut steering.tape(0, position), false).map(|it| it.0);
            let (first, second) = (case()?, case()?);
            ensure!(first == second, generator.unsteady());
            samples.push(first);
        }
        let simplest = generator.steered(&mut steering.tape(0, 0), false)?.0;
        let arity = simplest.kinds.len();
        let parameters =
            generator.description.parameters.clone().unwrap_or_else(|| self.names(arity));
        let examples = examples(&generator, arity)?;
        let mut types = Types::of(arity, examples.iter().chain(&samples));

        let build = |path: &Path, types: &Types| {
            let signature = types.signature(Some(path), &parameters)?.0;
            let options = BuildOptions {
                signature,
                tool: None,
                has_bounds_checks: false,
                class: None,
                memory: self.memory,
            };
            Solution::from_file(path, &options)
        };
        let own =
            generator.description.has_solution.then(|| build(self.path, &types)).transpose()?;
        let mut own = own.as_ref().map(|it| Reference::new(it, self.time_limit, true));
        if let Some(own) = &mut own {
            // This shows how long it takes for any case.
            own.answer(&simplest, Patience::Full)?;
            for sample in &samples {
                if let Answer::Value(value) = own.answer(sample, Patience::Little)? {
                    types.add_result(&value);
                }
            }
        }
        let other = self.against.map(|path| build(path, &types)).transpose()?;
        if let Some(path) = self.against {
            types.check_as_reference(path, &parameters)?;
        }

        let problem = Problem {
            name: self.path.file_stem().unwrap_or_default().to_string_lossy().into(),
            parameters,
            generator: RefCell::new(generator),
            steering,
            types,
            examples,
            own: own.map(RefCell::new),
            other: other
                .as_ref()
                .map(|it| RefCell::new(Reference::new(it, self.time_limit, false))),
            other_failure: RefCell::new(None),
        };
        problem.check_examples(self.against)?;
        work(&problem)
    }

    /// The parameters of a problem whose file does not name them.
    fn names(&self, arity: usize) -> Vec<String> {
        let functions = self.against.and_then(|path| declared_in(path).ok()).unwrap_or_default();
        let named = functions.into_iter().map(|it| it.names).find(|names| names.len() == arity);
        named.unwrap_or_else(|| (1..=arity).map(|number| format!("arg{number}")).collect())
    }
}

fn examples(generator: &Generator, arity: usize) -> Result<Vec<Call>, Message> {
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

impl Problem<'_> {
    pub fn has_reference(&self) -> bool {
        self.own.is_some() || self.other.is_some()
    }

    /// The types with which to call a solution, and its own words for them if it declares any.
    pub fn signature(
        &self,
        solution: Option<&Path>,
    ) -> anyhow::Result<(Signature, Option<String>)> {
        self.types.signature(solution, &self.parameters)
    }

    pub fn generate(&self, seed: u64, index: u64) -> anyhow::Result<Call> {
        let call = self.generator.borrow_mut().plain(seed, index)?;
        self.answered(call, Patience::Little)
    }

    /// The cases in a text, each with the answer that came with it. One that is invalid is an `Err`.
    pub fn read(&self, text: &[u8]) -> anyhow::Result<Vec<Result<Call, Message>>> {
        let mut cases = Vec::new();
        for written in read::read(text, self.parameters.len())? {
            let call = Call::new(&written.arguments).ok().filter(|call| self.types.may_hold(call));
            cases.push(match call {
                None => Err(message!(
                    "problem-case-types",
                    wanted = self.types.in_words(&self.parameters)
                )),
                Some(call) if !self.generator.borrow_mut().accepts(&call)? => {
                    Err(message!("problem-case-invalid", case = call.in_short()))
                }
                Some(call) => Ok(Call { expected: written.expected.map(Into::into), ..call }),
            });
        }
        Ok(cases)
    }

    /// The case with the answer of the first reference that has one.
    pub fn answered(&self, mut call: Call, patience: Patience) -> anyhow::Result<Call> {
        call.expected = None;
        if let Some(own) = &self.own {
            match own.borrow_mut().answer(&call, patience)? {
                Answer::Value(value) => call.expected = Some(value.into()),
                Answer::TooSlow => {}
                Answer::Failed(run) => {
                    let what = message!(
                        "problem-reference-fails",
                        case = call.in_short(),
                        what = failure_in(&run)
                    );
                    let generator = self.generator.borrow();
                    bail!(run.line.map_or_else(
                        || generator.mistake_in("solution", what.clone()),
                        |it| generator.mistake(it, what.clone())
                    ));
                }
            }
        }
        if let (None, Some(other)) = (&call.expected, &self.other) {
            match other.borrow_mut().answer(&call, patience)? {
                Answer::Value(value) => call.expected = Some(value.into()),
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

    /// Whether the answer of a case is the word of the other solution, which may be wrong.
    pub fn is_answered_by_other(&self, call: &Call) -> bool {
        let own_answer =
            |own: &RefCell<Reference<'_>>| own.borrow_mut().answer(call, Patience::Little).ok();
        self.other.is_some()
            && !self.examples.contains(call)
            && !matches!(self.own.as_ref().and_then(own_answer), Some(Answer::Value(_)))
    }

    /// A reference that gets an example wrong would blame right solutions.
    fn check_examples(&self, against: Option<&Path>) -> anyhow::Result<()> {
        for (example, number) in self.examples.iter().zip(1_u32..) {
            let mistake = |what| self.generator.borrow().mistake_in("examples", what);
            let is_valid = self.generator.borrow_mut().accepts(example)?;
            ensure!(is_valid, mistake(message!("problem-example-invalid", number)));
            let expected = example.clone().answered().expected;
            let references = [
                (&self.own, "solution()".into()),
                (&self.other, against.map(printable_path).unwrap_or_default()),
            ];
            for (reference, name) in references {
                let answer =
                    reference.as_ref().map(|it| it.borrow_mut().answer(example, Patience::Full));
                let actual = match answer.transpose().with_context(|| name.clone())? {
                    Some(Answer::Value(value))
                        if Outcome::Value(value.clone()).verdict_against(&expected)
                            != Verdict::Pass =>
                    {
                        shortened(&value.to_string())
                    }
                    Some(Answer::Failed(run)) => failure_in(&run),
                    _ => continue,
                };
                let expected = shortened(&expected.to_string());
                bail!(mistake(message!("problem-example-differs", name, number, actual, expected)));
            }
        }
        Ok(())
    }
}

fn failure_in(run: &Run) -> String {
    match &run.outcome {
        Outcome::Crash(crash) => crash.to_string(),
        other => other.returned_text().unwrap_or_default(),
    }
}
