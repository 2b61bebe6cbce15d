//! A problem file's cases, from the reader that all problems share.

use super::Problem;
use crate::messages::{Message, message};
use crate::problem::read::{Cases, Form, Scalar, Shape, Written};
use crate::stress::call::Call;
use crate::stress::drivers::{self, Extent, Kind, Signature};
use crate::stress::source::Input;
use serde_json::{Deserializer, Value};
use std::io::Read;

impl<E: From<Message>> Problem<'_, E> {
    /// The cases in a text, each with the answer that came with it. One that is invalid is an `Err`.
    pub fn read(&self, text: &[u8]) -> Result<Vec<Result<Call, Message>>, E> {
        self.cases(text).collect()
    }

    /// The same, one at a time.
    pub fn cases(
        &self,
        input: impl Read,
    ) -> impl Iterator<Item = Result<Result<Call, Message>, E>> {
        Cases::new(input, self.form()).map(|case| self.checked(case.map_err(|it| it.message())?))
    }

    /// Whether the answer that came with a case agrees with a reference's.
    pub fn agrees(&self, given: &Value, answer: &Value) -> bool {
        self.types.accepts(given, Some(answer), None)
    }

    fn form(&self) -> Form {
        let Signature { parameters, result, names, .. } = self.signature();
        Form::new(names.into_iter().zip(parameters.into_iter().map(shape_of)), shape_of(result))
    }

    fn checked(&self, written: Written) -> Result<Result<Call, Message>, E> {
        let mut extents = vec![Extent::default(); written.arguments.len()];
        let arguments = written.arguments.iter().zip(&mut extents);
        let kinds = arguments.map(|(json, extent)| kind_of(&mut json.as_str(), extent));
        let call = kinds.collect::<Option<_>>().map(|kinds| Call {
            arguments: written.arguments.into(),
            kinds,
            extents: extents.into(),
            ..Call::default()
        });
        let Some(call) = call.filter(|call| self.types.may_hold(call)) else {
            let wanted = self.types.in_words(&self.parameters, Kind::name);
            return Ok(Err(message!("problem-case-types", wanted)));
        };
        if !self.generator.borrow_mut().accepts(&call)? {
            return Ok(Err(message!("problem-case-invalid", case = call.in_short())));
        }
        let expected = written.expected.and_then(|json| json.parse::<Value>().ok());
        Ok(Ok(Call { expected: expected.map(Into::into), ..call }))
    }
}

fn shape_of(kind: Kind) -> Option<Shape> {
    let Kind::Of(scalar, depth) = kind else { return None };
    let scalar = match scalar {
        drivers::Scalar::Bool => Scalar::Bool,
        drivers::Scalar::String => Scalar::String,
        _ => Scalar::Number,
    };
    Some(Shape { scalar, depth })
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
    Some(match kind {
        Kind::Empty(depth) => Kind::Empty(depth + 1),
        Kind::Of(scalar, depth) => Kind::Of(scalar, depth + 1),
        Kind::Mixed => Kind::Mixed,
    })
}
