//! What a Rust program can do with a built-in problem.

use super::{BuiltIn, Opened, problems};
use crate::messages::{Message, message};
use crate::problem::{Problem, TestCase, values_for};
use serde_json::Value;

/// All of them, by rising number. The two games are not among them.
pub fn all() -> impl Iterator<Item = &'static BuiltIn> {
    problems::ALL.iter().copied()
}

/// The one that has this number, Korean title or address on the judge.
pub fn find(name: &str) -> Option<&'static BuiltIn> {
    all().find(|it| it.listing.is_named(name))
}

/// The arguments of a valid case, with its answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    /// One for each parameter.
    pub args: Vec<Value>,
    /// What `solution` must return.
    pub expected: Value,
}

/// Why some arguments are no valid case. `Display` says which limit they break.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct BrokenLimit(Message);

impl BuiltIn {
    /// Their names in the judge's templates.
    pub fn parameters(&self) -> impl Iterator<Item = &'static str> {
        self.parameters.iter().map(|[_, name]| *name)
    }

    /// Those of the statement.
    pub fn examples(&self) -> impl Iterator<Item = Example> {
        self.examples.iter().map(|row| {
            let mut args: Vec<Value> =
                serde_json::from_str(row).expect("a test reads each example");
            Example { expected: args.pop().unwrap_or_default(), args }
        })
    }

    /// The endless cases of a seed, as `gen NUMBER` prints them. Each run of 20 goes from small to large.
    pub fn records(&'static self, seed: u64) -> impl Iterator<Item = Example> {
        let problem = Opened::new(self, true);
        (0..).map(move |index| {
            let case = problem.printed(seed, index);
            let args = case.arguments().into_iter().map(|it| it.parse().unwrap_or_default());
            Example { args: args.collect(), expected: case.expected().cloned().unwrap_or_default() }
        })
    }

    /// The right answer, from the fast solver.
    pub fn solve(&'static self, args: &[Value]) -> Result<Value, BrokenLimit> {
        Ok((self.solve)(&self.validated(args)?.arguments()))
    }

    /// The same from the naive oracle, or `None` if the case is too large for that.
    pub fn oracle(&'static self, args: &[Value]) -> Result<Option<Value>, BrokenLimit> {
        Ok((self.oracle)(&self.validated(args)?.arguments()))
    }

    /// Whether the arguments keep all of the statement's limits.
    pub fn validate(&'static self, args: &[Value]) -> Result<(), BrokenLimit> {
        self.validated(args).map(drop)
    }

    fn validated(&'static self, args: &[Value]) -> Result<TestCase, BrokenLimit> {
        let signature = Opened::new(self, true).signature();
        let values = values_for(args.iter().map(Value::to_string).collect(), &signature);
        let case = TestCase::new(values.map_err(BrokenLimit)?);
        let validity = (self.valid)(&case.arguments());
        validity.map(|()| case).map_err(|rule| BrokenLimit(message!("limit-broken", rule)))
    }
}
