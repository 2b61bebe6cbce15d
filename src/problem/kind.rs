//! What a value is made of, and which types can hold it.

use super::{Scalar, Type};
use serde_json::Value;

/// The narrowest type of some values. An empty array leaves its items open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Arrays at least so deep, with nothing in them.
    Empty(usize),
    Of(Scalar, usize),
    /// Arrays that mix kinds, which only a language without types can take.
    Mixed,
}

/// How much a value holds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extent {
    /// Its numbers and booleans, and the characters of its strings.
    pub size: usize,
    /// How far from 0 its largest number is, be that a float or digits in a string.
    pub largest: u64,
}

impl Extent {
    fn note(&mut self, number: f64) {
        self.largest = self.largest.max(number.abs() as u64);
    }

    pub fn max(self, other: Self) -> Self {
        Self { size: self.size.max(other.size), largest: self.largest.max(other.largest) }
    }
}

impl Kind {
    /// Also adds the value to `extent`. `None` if it is, or holds, something that no solution takes.
    pub fn of(value: &Value, extent: &mut Extent) -> Option<Self> {
        let scalar = match value {
            Value::Array(items) => {
                let mut kind = Self::Empty(0);
                for item in items {
                    kind = kind.with(Self::of(item, extent)?);
                }
                return Some(kind.in_array());
            }
            Value::String(text) => {
                // A string counts as its characters, and at least as 1, which is added below.
                extent.size += text.chars().count().saturating_sub(1);
                let runs = text.split(|it: char| !it.is_ascii_digit());
                runs.filter_map(|digits| digits.parse().ok()).for_each(|it| extent.note(it));
                Scalar::String
            }
            Value::Bool(_) => Scalar::Bool,
            Value::Number(number) if number.is_f64() => {
                extent.note(number.as_f64()?);
                Scalar::Float
            }
            Value::Number(number) => {
                let whole = number.as_i64()?;
                extent.note(whole as f64);
                if i32::try_from(whole).is_ok() { Scalar::Int } else { Scalar::Long }
            }
            Value::Null | Value::Object(_) => return None,
        };
        extent.size += 1;
        Some(Self::Of(scalar, 0))
    }

    pub(super) fn in_array(self) -> Self {
        match self {
            Self::Empty(depth) => Self::Empty(depth + 1),
            Self::Of(scalar, depth) => Self::Of(scalar, depth + 1),
            Self::Mixed => Self::Mixed,
        }
    }

    /// The kind that holds the values of both.
    pub fn with(self, other: Self) -> Self {
        match (self, other) {
            (Self::Empty(a), Self::Empty(b)) => Self::Empty(a.max(b)),
            (Self::Empty(least), kind @ Self::Of(_, depth))
            | (kind @ Self::Of(_, depth), Self::Empty(least))
                if least <= depth =>
            {
                kind
            }
            (Self::Of(a, depth), Self::Of(b, other_depth))
                if depth == other_depth && (a == b || a.max(b) <= Scalar::Float) =>
            {
                Self::Of(a.max(b), depth)
            }
            _ => Self::Mixed,
        }
    }

    pub fn fits(self, of: Type) -> bool {
        let kind = Self::Of(of.scalar, of.depth);
        self.with(kind) == kind
    }

    /// As the judge's statements write it.
    pub fn name(self) -> String {
        self.as_type().filter(|_| self != Self::Empty(0)).map_or("?".into(), Type::name)
    }

    /// Where nothing says otherwise, items are integers.
    pub fn as_type(self) -> Option<Type> {
        match self {
            Self::Empty(depth) => Some(Type { scalar: Scalar::Int, depth }),
            Self::Of(scalar, depth) => Some(Type { scalar, depth }),
            Self::Mixed => None,
        }
    }
}

#[cfg(test)]
#[test]
fn a_type_holds_what_is_no_wider_and_just_as_deep() {
    let kind = |text: &str| Kind::of(&text.parse().unwrap(), &mut Extent::default());
    let fits = |text, scalar, depth| kind(text).unwrap().fits(Type { scalar, depth });
    assert!(
        fits("[[1],[]]", Scalar::Int, 2)
            && fits("[]", Scalar::String, 2)
            && fits("[1,2.5]", Scalar::Float, 1)
    );
    assert!(fits("2147483648", Scalar::Long, 0) && !fits("2147483648", Scalar::Int, 0));
    assert!(
        !fits("[[]]", Scalar::Int, 1)
            && !fits("[1,true]", Scalar::Int, 1)
            && !fits("[1]", Scalar::Int, 2)
    );
    assert_eq!([kind("[null]"), kind("{}"), kind("9223372036854775808")], [None; 3]);
}
