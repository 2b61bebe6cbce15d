//! One test case of any problem: what a solution gets, and perhaps the right answer.

use super::{Extent, Kind, Problem};
use crate::draws::Trace;
use crate::draws::recipe::Recipe;
use crate::messages::escape::shortened;
use crate::messages::{Message, message};
use serde_json::Value;
use std::any::Any;
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

/// Numbers up to 7 are small, since even 7! steps end soon. Any larger one may ask for much work.
const LARGEST_SMALL: u64 = 7;
const TINY_SIZE: usize = 8;

/// What a solution gets, and how that reaches it: a function takes its arguments, and a program reads its text.
pub trait Input: Any + Send + Sync {
    /// Each argument in JSON, without spaces.
    fn arguments(&self) -> Vec<String>;

    fn standard_input(&self) -> String {
        self.arguments().join("\n") + "\n"
    }

    /// Two inputs of one problem are the same if these bytes are.
    fn identity(&self) -> Vec<&[u8]>;

    /// The N by which a solution's time grows.
    fn size(&self) -> usize;

    fn size_in_words(&self) -> Message;

    /// What each argument is made of, where that differs from case to case.
    fn kinds(&self) -> &[Kind] {
        &[]
    }

    /// How much each argument holds, where a case may be too large to get an answer.
    fn extents(&self) -> &[Extent] {
        &[]
    }

    /// How many things in it can count towards the answer, such as pieces. A case with none shows little.
    fn item_count(&self) -> usize {
        self.size()
    }

    /// What else can be counted in it.
    fn totals(&self) -> Vec<Total> {
        Vec::new()
    }

    /// The command that generates it, if one does.
    fn command(&self) -> Option<String> {
        None
    }
}

/// Something that a case has a number of, which a solution may return by mistake.
pub struct Total {
    /// A phrase such as "the number of pieces".
    pub name: Message,
    pub value: usize,
    /// Whether no right answer is larger.
    pub bounds_the_answer: bool,
}

/// Arguments that are known only by their values.
pub struct Values {
    arguments: Vec<String>,
    kinds: Vec<Kind>,
    extents: Vec<Extent>,
}

impl Values {
    /// From each one's JSON, as serde_json writes it. Fails with the first that no solution takes.
    pub fn of_json(arguments: Vec<String>) -> Result<Self, String> {
        let mut extents = vec![Extent::default(); arguments.len()];
        let kinds = arguments.iter().zip(&mut extents).map(|(it, extent)| {
            Kind::of(&mut serde_json::Deserializer::from_str(it), extent).ok_or_else(|| it.clone())
        });
        Ok(Self { kinds: kinds.collect::<Result<_, _>>()?, arguments, extents })
    }

    pub fn new(values: &[Value]) -> Result<Self, String> {
        Self::of_json(values.iter().map(Value::to_string).collect())
    }
}

impl Input for Values {
    fn arguments(&self) -> Vec<String> {
        self.arguments.clone()
    }

    fn identity(&self) -> Vec<&[u8]> {
        self.arguments.iter().map(String::as_bytes).collect()
    }

    fn size(&self) -> usize {
        self.extents.iter().map(|it| it.size).sum()
    }

    fn size_in_words(&self) -> Message {
        message!("size-in-values", size = self.size())
    }

    fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    fn extents(&self) -> &[Extent] {
        &self.extents
    }
}

/// It has the methods of its [`Input`], and two are equal if their inputs are. A copy costs little.
#[derive(Clone)]
pub struct TestCase {
    input: Arc<dyn Input>,
    answer: Option<Arc<Value>>,
    /// The time that a reference has needed for the answer.
    pub cost: Duration,
    /// The user's other solution, if that has given the answer. It may be just as wrong as the one under test.
    pub against: Option<String>,
    /// Whether the answer was written down with the case, so that no reference may be able to give it again.
    pub is_answer_given: bool,
    /// Whether other answers may be right too, so that nothing follows from how one differs from this.
    pub has_other_answers: bool,
    pub origin: Option<Origin>,
}

/// What a plan needs to make more cases from one.
#[derive(Clone)]
pub enum Origin {
    Recipe(Arc<Recipe>),
    /// Its draws, where they have been changed one by one.
    Trace(Arc<Trace>),
    /// The case that it is a part of.
    Whole(Arc<TestCase>),
}

impl TestCase {
    pub fn new(input: impl Input) -> Self {
        Self {
            input: Arc::new(input),
            answer: None,
            cost: Duration::ZERO,
            against: None,
            is_answer_given: false,
            has_other_answers: false,
            origin: None,
        }
    }

    /// The same with another answer, or with none.
    pub fn expecting(self, answer: Option<Value>) -> Self {
        Self { answer: answer.map(Arc::new), against: None, is_answer_given: false, ..self }
    }

    /// The same with the answer that was written beside it.
    pub fn given(self, answer: Option<Value>) -> Self {
        Self { is_answer_given: answer.is_some(), ..self.expecting(answer) }
    }

    pub fn expected(&self) -> Option<&Value> {
        self.answer.as_deref()
    }

    pub fn only_answer(&self) -> Option<&Value> {
        self.expected().filter(|_| !self.has_other_answers)
    }

    /// What goes into each of the judge's boxes for a test case, after the name of the box.
    pub fn boxes(&self, names: Vec<String>) -> Vec<(String, String)> {
        let answer = self.only_answer().map(|it| ("return".into(), it.to_string()));
        names.into_iter().zip(self.arguments()).chain(answer).collect()
    }

    /// The only right answer, if that is a whole number.
    pub fn expected_number(&self) -> Option<i64> {
        self.only_answer()?.as_i64()
    }

    /// What is wrong with the answer that came with the case as it was `written`, if that is not this one's.
    pub fn disputes(&self, problem: &dyn Problem, written: &Self) -> Option<Message> {
        let given = written.expected().filter(|given| !problem.accepts(self, given, None))?;
        let [expected, answer] = [given, self.expected()?].map(|it| shortened(&it.to_string()));
        Some(message!("read-wrong-expected", expected, answer))
    }

    pub fn input_as<I: Input>(&self) -> Option<&I> {
        (&*self.input as &dyn Any).downcast_ref()
    }

    /// The arguments as a call writes them, for a message.
    pub fn in_short(&self) -> String {
        shortened(&self.arguments().join(", "))
    }

    /// How far from 0 its largest number is.
    pub fn largest_number(&self) -> u64 {
        self.extents().iter().map(|it| it.largest).max().unwrap_or(0)
    }

    /// Whether one of its numbers can ask for much work, however small its size is.
    pub fn has_large_numbers(&self) -> bool {
        self.largest_number() > LARGEST_SMALL
    }

    pub fn has_tiny_size(&self) -> bool {
        self.size() <= TINY_SIZE
    }

    /// A solution that times out on a case this small hangs, whatever else it does.
    pub fn is_tiny(&self) -> bool {
        self.has_tiny_size() && !self.has_large_numbers()
    }

    pub(super) fn record(&self, problem: &str) -> String {
        if self.is_of_program() {
            return super::program::record(problem, self);
        }
        let expected = self.expected().map_or(String::new(), |it| format!(",\"expected\":{it}"));
        let arguments = self.arguments().join(",");
        format!(r#"{{"problem":{},"args":[{arguments}]{expected}}}"#, Value::from(problem))
    }
}

impl std::ops::Deref for TestCase {
    type Target = dyn Input;

    fn deref(&self) -> &dyn Input {
        &*self.input
    }
}

impl PartialEq for TestCase {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for TestCase {}

impl Hash for TestCase {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.identity().hash(hasher);
    }
}
