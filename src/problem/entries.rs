//! The cases that a problem reads from a text.

use super::read::{Form, ReadError, ValueReader, Written};
use super::{Extent, Kind, Problem, Scalar, Signature, TestCase, Values};
use crate::messages::{Message, message};
use anyhow::Result;
use serde_json::Deserializer;
use std::io::Read;

pub enum Entry {
    /// A case has the answer that came with it, and an invalid one the rule that it breaks.
    Case {
        /// Its position in the text, from 1.
        number: usize,
        line: usize,
        case: Result<TestCase, Message>,
    },
    /// A comment on this line seems to hold a case, which is not read.
    Commented(usize),
}

/// The cases of a short text, all of which must be valid.
pub fn given_cases(problem: &dyn Problem, mut text: &[u8]) -> Result<Vec<TestCase>> {
    let mut cases = Vec::new();
    problem.read(&mut text, &mut |entry| {
        if let Entry::Case { number, line, case } = entry {
            cases.push(case.map_err(|rule| ReadError::at_line(number, line, rule))?);
        }
        Ok(())
    })?;
    Ok(cases)
}

pub fn read_values(
    problem: &(impl Problem + ?Sized),
    text: &mut dyn Read,
    each: &mut dyn FnMut(Entry) -> Result<()>,
) -> Result<()> {
    let signature = problem.signature();
    for (written, number) in ValueReader::new(text, Form::of(&signature)).zip(1..) {
        let Written { line, arguments, expected } = written?;
        let case = match values_of(arguments, &signature) {
            Some(values) => problem.validate(values)?,
            None => Err(message!("problem-case-types", wanted = signature.named_parameters())),
        };
        let expected = expected.and_then(|json| json.parse().ok());
        each(Entry::Case { number, line, case: case.map(|it| it.given(expected)) })?;
    }
    Ok(())
}

/// `None` unless they have the signature's kinds. An integer may be wider than those seen so far.
fn values_of(arguments: Vec<String>, signature: &Signature) -> Option<Values> {
    let mut extents = vec![Extent::default(); arguments.len()];
    let kinds =
        arguments.iter().zip(&mut extents).map(|(json, it)| kind_of(&mut json.as_str(), it));
    let kinds: Vec<Kind> = kinds.collect::<Option<_>>()?;
    let holds = |(&kind, &own): (&Kind, &Kind)| match (kind, kind.with(own)) {
        (Kind::Of(Scalar::Int | Scalar::Long, _), Kind::Of(Scalar::Float, _)) => false,
        (_, both) => kind == Kind::Mixed || both != Kind::Mixed,
    };
    signature.parameters.iter().zip(&kinds).all(holds).then_some(Values {
        arguments,
        kinds,
        extents,
    })
}

/// [`Kind::of`] for the value that it takes from the start of `json`. A tree of 5 million values would need 360 MB.
fn kind_of(json: &mut &str, extent: &mut Extent) -> Option<Kind> {
    let Some(items) = json.strip_prefix('[') else {
        let mut scalars = Deserializer::from_str(json).into_iter();
        let kind = Kind::of(&scalars.next()?.ok()?, extent);
        *json = &json[scalars.byte_offset()..];
        return kind;
    };
    *json = items;
    let mut kind = Kind::Empty(0);
    while !json.starts_with(']') {
        kind = kind.with(kind_of(json, extent)?);
        *json = json.trim_start_matches(',');
    }
    *json = &json[1..];
    Some(kind.in_array())
}
