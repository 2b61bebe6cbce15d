//! A problem file's cases, from the reader that all problems share.

use super::Problem;
use crate::format::read::{Cases, Form, Scalar, Shape, Written};
use crate::messages::{Message, message};
use crate::stress::call::Call;
use crate::stress::drivers::{Extent, Kind};
use crate::stress::source::Input;
use serde_json::{Deserializer, Value, json};
use std::io::Read;

/// The judge has no deeper lists, and they are read without the help of a shape.
const DEEPEST: usize = 4;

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
        let calls = || self.examples.iter().chain(&self.samples);
        let parameter = |(at, name): (usize, &String)| {
            let kind = calls().map(|call| call.kinds[at]).fold(Kind::Empty(0), Kind::with);
            let holds = |value: &Value| {
                Kind::of(value, &mut Extent::default())
                    .is_some_and(|it| kind.with(it) != Kind::Mixed)
            };
            (name.clone(), only_shape(holds))
        };
        let result = only_shape(|value| self.types.accepts(value, None, None));
        Form::new(self.parameters.iter().enumerate().map(parameter), result)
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

/// The shape of the values that a type holds, if they have only one.
fn only_shape(holds: impl Fn(&Value) -> bool) -> Option<Shape> {
    let mut shapes = Vec::new();
    for (scalar, mut value) in
        [(Scalar::Number, json!(0)), (Scalar::Bool, json!(true)), (Scalar::String, json!(""))]
    {
        for depth in 0..=DEEPEST {
            shapes.extend(holds(&value).then_some(Shape { scalar, depth }));
            value = json!([value]);
        }
    }
    if let [only] = shapes[..] { Some(only) } else { None }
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
