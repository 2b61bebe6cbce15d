//! A case of a problem that we know only by its values.

use super::drivers::{Extent, Kind};
use super::source::Input;
use crate::draws::Draw;
use crate::games::model::Record;
use crate::messages::{Message, message};
use serde_json::Value;
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

/// Numbers up to 7 are small, since even 7! steps end soon. Any larger one may ask for much work.
const LARGEST_SMALL: u64 = 7;

/// The arguments of one call. Two are equal if those are.
#[derive(Clone, Debug, Default)]
pub struct Call {
    /// Each in JSON, without spaces.
    pub arguments: Arc<[String]>,
    pub kinds: Arc<[Kind]>,
    pub extents: Arc<[Extent]>,
    /// `None` where no reference has answered.
    pub expected: Option<Arc<Value>>,
    /// The time that the reference has needed for that answer.
    pub cost: Duration,
    /// The other solution that has given that answer, if the problem file has not.
    pub rival: Option<String>,
    /// The position in the plan of the case that it is, or was shrunk from.
    pub position: Option<u64>,
    /// The generator's random draws that make it again, if it has been shrunk.
    pub draws: Option<Arc<[Draw]>>,
}

impl Call {
    /// Fails with the first argument that is no value.
    pub fn new(values: &[Value]) -> Result<Self, &Value> {
        let mut extents = vec![Extent::default(); values.len()];
        let kinds =
            values.iter().zip(&mut extents).map(|(it, extent)| Kind::of(it, extent).ok_or(it));
        let kinds = kinds.collect::<Result<_, _>>()?;
        let arguments = values.iter().map(Value::to_string).collect();
        Ok(Self { arguments, kinds, extents: extents.into(), ..Self::default() })
    }

    pub fn into_record(self) -> Record<Self, Value> {
        let expected = self.expected.as_deref().cloned().unwrap_or_default();
        Record { case: self, expected, origin: None }
    }

    /// Its record, as one line of JSON.
    pub fn record(&self, problem: &str) -> String {
        let expected =
            self.expected.as_ref().map_or(String::new(), |it| format!(",\"expected\":{it}"));
        let arguments = self.arguments.join(",");
        format!(r#"{{"problem":{},"args":[{arguments}]{expected}}}"#, Value::from(problem))
    }
}

impl PartialEq for Call {
    fn eq(&self, other: &Self) -> bool {
        self.arguments == other.arguments
    }
}

impl Eq for Call {}

impl Hash for Call {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.arguments.hash(hasher);
    }
}

impl Input for Call {
    /// Null where there is none.
    type Answer = Value;

    fn arguments(&self) -> Vec<String> {
        self.arguments.to_vec()
    }

    fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    fn extents(&self) -> &[Extent] {
        &self.extents
    }

    fn rival(&self) -> Option<&str> {
        self.rival.as_deref()
    }

    fn answer_lengths(&self) -> Vec<usize> {
        // An array whose length is not known is not read at all.
        let Some(expected) = &self.expected else { return vec![0] };
        let mut lengths = Vec::new();
        let mut open = vec![&**expected];
        while let Some(value) = open.pop() {
            if let Value::Array(items) = value {
                lengths.push(items.len());
                open.extend(items.iter().rev());
            }
        }
        lengths
    }

    fn size(&self) -> usize {
        self.extents.iter().map(|it| it.size).sum()
    }

    fn has_large_numbers(&self) -> bool {
        self.extents.iter().any(|it| it.largest > LARGEST_SMALL)
    }

    fn size_in_words(&self) -> Message {
        message!("size-in-values", size = self.size())
    }
}
