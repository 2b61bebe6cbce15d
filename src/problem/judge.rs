//! What a run says about a solution. Each run is judged once, by its problem, and the trial keeps the verdict.

use super::{Outcome, Problem, Run, TestCase, Verdict};
use serde_json::{Number, Value};

/// The absolute or relative error that a float may have.
const TOLERANCE: f64 = 1e-6;
/// The relative error of a reference that works out an integer in floats.
const ROUNDING: f64 = 1e-14;

/// A case, and how the solution fared on it.
#[derive(Clone)]
pub struct Trial {
    pub case: TestCase,
    pub run: Run,
    pub verdict: Verdict,
}

impl Trial {
    pub fn judged(problem: &dyn Problem, case: TestCase, mut run: Run) -> Self {
        let is_right = |value: &Value| problem.accepts(&case, value, run.declared);
        let verdict = match &run.outcome {
            Outcome::Crash(_) => Verdict::Crash,
            Outcome::Timeout | Outcome::Stalled => Verdict::Timeout,
            Outcome::OutOfMemory => Verdict::Memory,
            returned if returned.value().is_some_and(|it| is_right(&it)) => Verdict::Pass,
            _ => Verdict::WrongAnswer,
        };
        // The clues compare whole numbers, and 2.0 is one where such a number is due.
        if let Outcome::Value(Value::Number(number)) = &run.outcome
            && case.expected_number().is_some()
            && let Some(answer) = whole(number).and_then(|it| i64::try_from(it).ok())
        {
            run.outcome = Outcome::Value(answer.into());
        }
        Self { case, run, verdict }
    }

    pub fn has_passed(&self) -> bool {
        self.verdict == Verdict::Pass
    }

    /// The solution's answer and the right one, if both are whole numbers.
    pub fn numbers(&self) -> Option<(i64, i64)> {
        self.run.outcome.number().zip(self.case.expected_number())
    }
}

/// How the numbers of an answer are compared, at every depth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    /// The result's type is an integer.
    Exact,
    /// It is a float.
    Tolerant,
    /// It is a float where integers are due, so it must be one of those but for the absolute error.
    Rounded,
    /// It is not known. A number is a float if one is expected, and either of the two has a fraction.
    ByValue,
}

impl Comparison {
    pub fn is_same(self, actual: &Value, expected: &Value) -> bool {
        match (actual, expected) {
            (Value::Array(actual), Value::Array(expected)) => {
                actual.len() == expected.len()
                    && actual.iter().zip(expected).all(|(a, b)| self.is_same(a, b))
            }
            (Value::Number(actual), Value::Number(expected)) => self.is_near(actual, expected),
            _ => actual == expected,
        }
    }

    fn is_near(self, actual: &Number, expected: &Number) -> bool {
        if let (Self::Rounded, Some(float)) = (self, actual.as_f64().filter(|_| actual.is_f64())) {
            let is_whole = (float - float.round()).abs() <= TOLERANCE;
            return is_whole && Some(float.round() as i128) == whole(expected);
        } else if self != Self::Tolerant && !expected.is_f64() {
            return whole(actual) == whole(expected);
        }
        let is_integer = !actual.is_f64();
        let [actual, expected] = [actual, expected].map(|it| it.as_f64().unwrap_or(f64::NAN));
        let has_fraction = actual.fract() != 0.0 || expected.fract() != 0.0;
        let is_float = match self {
            Self::Exact | Self::Rounded => false,
            Self::Tolerant => true,
            Self::ByValue => has_fraction || !is_integer && expected.abs() * ROUNDING >= 1.0,
        };
        let relative = if is_float { TOLERANCE } else { ROUNDING };
        (actual - expected).abs() <= TOLERANCE.max(relative * expected.abs())
    }
}

/// Whether the first is right where the second is expected, and no type is known.
pub fn is_same(actual: &Value, expected: &Value) -> bool {
    Comparison::ByValue.is_same(actual, expected)
}

fn whole(number: &Number) -> Option<i128> {
    let of_float = || number.as_f64().filter(|it| it.fract() == 0.0).map(|it| it as i128);
    number.as_i128().or_else(of_float)
}

#[cfg(test)]
#[test]
fn the_type_decides_what_is_near_enough_at_every_depth() {
    use Comparison::{ByValue, Exact, Tolerant};
    for (actual, expected, is_right) in [
        ("2.0", "2", [true, true, true]),
        ("2.0000001", "2", [false, true, false]),
        ("50000001", "50000000.0", [false, true, false]),
        ("50000000", "50000000.5", [false, true, true]),
        ("0.9999999", "1.0", [true, true, true]),
        ("3", "2.9999999996", [true, true, true]),
        ("0.5", "0.501", [false, false, false]),
        ("1152921504606846976.0", "1152921504606846976", [true, true, true]),
        ("1152921504606846976.0", "1152921504606846977", [false, true, false]),
        ("9007199254740993", "9007199254740992.0", [true, true, true]),
        ("10000000001000000", "1e16", [false, true, false]),
        ("1.0000000001e16", "1e16", [false, true, true]),
        ("true", "1", [false, false, false]),
    ] {
        for depth in 0..3 {
            let nested = |it| format!("{}{it}{}", "[".repeat(depth), "]".repeat(depth));
            let [a, b] = [actual, expected].map(|it| nested(it).parse().unwrap());
            assert_eq!(
                [Exact, Tolerant, ByValue].map(|it| it.is_same(&a, &b)),
                is_right,
                "{a} {b}"
            );
        }
    }
}
