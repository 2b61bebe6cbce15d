//! Something that a failure depends on, as a clue.

use crate::games::format::terminal;
use crate::messages::{Message, message};
use crate::problem::{ClueKind, Explanation};
use serde_json::json;

/// Something that a failure depends on, and the runs that show it.
#[derive(Clone)]
pub struct Circumstance {
    /// How many cases had it.
    pub with: usize,
    /// How many of those failed.
    pub failed: usize,
    /// How many cases lacked it and passed.
    pub without: usize,
    pub need: Message,
    /// The drawing of the shape that it is about.
    pub shape: Option<String>,
    pub role: Bearing,
    /// Which failures it is about: `any`, `low`, `high`, `wrong` or `crash`.
    pub how: &'static str,
    /// Whether it is only about cases that have no more items than the shown one.
    pub is_among_small_cases: bool,
}

/// What a circumstance is to the others of its explanation.
#[derive(Clone, Copy)]
pub enum Bearing {
    /// Every failure has it.
    Need,
    /// Every failure has this too.
    SecondNeed,
    /// Most cases that have it fail, and some others do.
    Enough,
    /// The same holds among those others.
    AlsoEnough,
}

impl Circumstance {
    /// Whether over a third of the cases that have it pass.
    pub fn is_partial(&self) -> bool {
        3 * self.failed < 2 * self.with
    }

    pub fn add_to(&self, explanation: &mut Explanation) {
        let Self { with, failed, without, .. } = self;
        let clue = explanation.add(ClueKind::Circumstance, self.sentence());
        clue.gist = message!("gist-circumstance", need = self.need.clone());
        clue.data =
            json!({"text": clue.sentence, "with": with, "failed": failed, "without": without});
    }

    pub fn sentence(&self) -> Message {
        let Self { with, failed, without, need, shape, role, how, is_among_small_cases } =
            self.clone();
        let sentence = match role {
            Bearing::Need => {
                message!("circumstance", need, with, failed, without, how, is_among_small_cases)
            }
            Bearing::SecondNeed => message!("circumstance-second", need, without),
            Bearing::Enough => {
                message!("circumstance-enough", need, with, failed, how, is_among_small_cases)
            }
            Bearing::AlsoEnough => message!("circumstance-also", need, with, failed),
        };
        match shape {
            Some(shape) => {
                message!("drawn", sentence, drawing = terminal::shapes([shape.as_str()]))
            }
            None => sentence,
        }
    }
}
