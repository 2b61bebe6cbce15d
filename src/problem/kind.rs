//! What a value is made of, and which types can hold it.

use super::{Scalar, Type};
use serde::de::{DeserializeSeed, Deserializer, Error, SeqAccess, Visitor};
use std::fmt;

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
    fn add(&mut self, scalar: Scalar, size: usize, number: f64) -> Kind {
        self.size += size;
        self.largest = self.largest.max(number.abs() as u64);
        Kind::Of(scalar, 0)
    }

    pub fn max(self, other: Self) -> Self {
        Self { size: self.size.max(other.size), largest: self.largest.max(other.largest) }
    }
}

/// A tree of a million values would take ten times the memory of their text, so they are measured as they go by.
impl<'de> DeserializeSeed<'de> for &mut Extent {
    type Value = Kind;

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<Kind, D::Error> {
        value.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Extent {
    type Value = Kind;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an argument")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Kind, A::Error> {
        let mut kind = Kind::Empty(0);
        while let Some(item) = items.next_element_seed(&mut *self)? {
            kind = kind.with(item);
        }
        Ok(kind.in_array())
    }

    fn visit_str<E>(self, text: &str) -> Result<Kind, E> {
        let runs = text.split(|it: char| !it.is_ascii_digit());
        let largest = runs.filter_map(|digits| digits.parse().ok()).fold(0.0, f64::max);
        Ok(self.add(Scalar::String, text.chars().count().max(1), largest))
    }

    fn visit_bool<E>(self, _: bool) -> Result<Kind, E> {
        Ok(self.add(Scalar::Bool, 1, 0.0))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Kind, E> {
        Ok(self.add(Scalar::Float, 1, number))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Kind, E> {
        let scalar = if i32::try_from(number).is_ok() { Scalar::Int } else { Scalar::Long };
        Ok(self.add(scalar, 1, number as f64))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Kind, E> {
        self.visit_i64(number.try_into().map_err(E::custom)?)
    }
}

impl Kind {
    /// Of a `&Value`, or of JSON that is being read. Also adds it to `extent`. `None` if it is, or holds, something that
    /// no solution takes.
    pub fn of<'de>(value: impl Deserializer<'de>, extent: &mut Extent) -> Option<Self> {
        extent.deserialize(value).ok()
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
        self.with(of.into()) == of.into()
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

impl From<Type> for Kind {
    fn from(of: Type) -> Self {
        Self::Of(of.scalar, of.depth)
    }
}

#[cfg(test)]
#[test]
fn a_type_holds_what_is_no_wider_and_just_as_deep() {
    let kind = |text: &str| {
        Kind::of(&mut serde_json::Deserializer::from_str(text), &mut Extent::default())
    };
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
