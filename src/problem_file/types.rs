//! The types of a problem's arguments and answer, as far as its values show them.

use crate::problem::program::{first_other_word, has_decimals, output_of};
use crate::problem::{Comparison, Extent, Kind, Scalar, Signature, TestCase};
use serde_json::Value;
use std::cell::Cell;

/// What the examples and some small cases have held.
pub struct Types {
    parameters: Vec<Kind>,
    /// What the references have answered so far.
    result: Cell<Kind>,
    /// Whether any of those answers has had a float that is no whole number.
    has_fractions: Cell<bool>,
    pub reads_input: bool,
}

impl Types {
    pub fn of<'a>(
        arity: usize,
        reads_input: bool,
        cases: impl Iterator<Item = &'a TestCase>,
    ) -> Self {
        let mut types = Self {
            parameters: vec![Kind::Empty(0); arity],
            result: Cell::new(Kind::Empty(0)),
            has_fractions: Cell::new(false),
            reads_input,
        };
        for case in cases {
            for (kind, &own) in types.parameters.iter_mut().zip(case.kinds()) {
                *kind = kind.with(own);
            }
            case.expected().into_iter().for_each(|expected| types.add_result(expected));
        }
        types
    }

    pub fn add_result(&self, value: &Value) {
        if self.reads_input {
            return self.has_fractions.update(|it| it || has_decimals(value));
        }
        self.result.update(|it| it.with(kind_of(value)));
        self.has_fractions.update(|it| it || has_fraction(value));
    }

    /// An answer as a record has it. A number alone is written as a float only if the problem has fractions.
    pub fn as_expected(&self, answer: Value) -> Value {
        self.add_result(&answer);
        match answer.as_f64().filter(|it| answer.is_f64() && it.abs() < i64::MAX as f64) {
            _ if self.reads_input => answer,
            Some(whole) if !self.has_fractions.get() => (whole as i64).into(),
            _ if self.has_float_result() && (answer.is_array() || self.has_fractions.get()) => {
                in_floats(answer)
            }
            _ => answer,
        }
    }

    /// Whether an answer is right, from a solution that has `declared` this for its result. Without an expected one,
    /// it must at least have the type of the others.
    pub fn accepts(
        &self,
        actual: &Value,
        expected: Option<&Value>,
        declared: Option<Scalar>,
    ) -> bool {
        if self.reads_input {
            let differs =
                |it| first_other_word(&output_of(actual), &output_of(it), self.has_fractions.get());
            return expected.and_then(differs).is_none();
        }
        let comparison = match declared {
            // A solution cannot win an error for itself by returning a float where integers are due.
            Some(Scalar::Float) if self.has_float_result() => Comparison::Tolerant,
            Some(Scalar::Float) => Comparison::Rounded,
            None if self.has_fractions.get() => Comparison::ByValue,
            _ => Comparison::Exact,
        };
        if let Some(expected) = expected {
            let as_float = expected.as_f64().filter(|_| self.has_float_result()).map(Value::from);
            return comparison.is_same(actual, as_float.as_ref().unwrap_or(expected));
        }
        let result = self.result.get();
        let may_have_fractions = declared == Some(Scalar::Float) || self.has_float_result();
        matches!(result, Kind::Mixed | Kind::Empty(0))
            || result.with(kind_of(actual)) != Kind::Mixed
                && (may_have_fractions || !has_fraction(actual))
    }

    fn has_float_result(&self) -> bool {
        self.has_fractions.get() || matches!(self.result.get(), Kind::Of(Scalar::Float, _))
    }

    pub fn signature(&self, names: &[String]) -> Signature {
        let (parameters, result) = (self.parameters.clone(), self.result.get());
        Signature {
            parameters,
            result,
            names: names.to_vec(),
            game: None,
            reads_input: self.reads_input,
        }
    }
}

fn kind_of(value: &Value) -> Kind {
    Kind::of(value, &mut Extent::default()).unwrap_or(Kind::Mixed)
}

fn has_fraction(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(has_fraction),
        _ => value.as_f64().is_some_and(|it| it.fract() != 0.0),
    }
}

pub fn in_floats(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(in_floats).collect(),
        other => other.as_f64().map_or(other, Value::from),
    }
}
