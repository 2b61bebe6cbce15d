//! What is known about the cause of a failure, as one ranked list of clues.

use super::{TestCase, Trial, Verdict};
use crate::messages::{Message, message};
use anyhow::Result;
use serde_json::Value;
use std::ops::RangeInclusive;
use std::time::Duration;

/// How an explanation tries the solution on more cases.
pub trait Experiments {
    /// The kind of failure that is being studied.
    fn verdict(&self) -> Verdict;

    /// Whether the shown failure takes so long that the few experiments which would fit show nothing.
    fn is_too_slow(&self, shown: &Trial) -> bool;

    /// Lets the next experiments take so much time in all.
    fn set_budget(&mut self, budget: Duration);

    fn is_out_of_time(&self) -> bool;

    /// How the solution fares on a case, from an earlier run or a new one. `None` if there is no time to find out.
    fn run(&mut self, case: &TestCase) -> Result<Option<&Trial>>;

    /// Every case that has been run, in order.
    fn trials(&self) -> &[Trial];
}

/// What a clue is about. A report gives its clues in this order, which has what helps most first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClueKind {
    Flaky,
    Crash,
    Overflow,
    /// The loop that never ends.
    Loop,
    /// Where else the time or the memory goes.
    Place,
    /// What in the case makes it slow.
    Shape,
    Growth,
    /// The file's own calls of the solution.
    TrialCalls,
    /// What the solution's answers have in common.
    Answers,
    /// The known mistake that it behaves exactly like.
    Diagnosis,
    /// The few small parts on which it is wrong.
    WrongParts,
    /// What the failing cases have in common.
    Circumstance,
    /// That the only circumstance is not all of the cause.
    Partial,
    /// That the case passes if it is only moved.
    Move,
    /// The known mistake that gives most of its wrong answers. No clue from here on can sum a failure up.
    Resemblance,
    AnotherBug,
    /// That all wrong answers are too low, or all too high.
    Lean,
    /// The part that is miscounted. The clues from here on are about the shown case alone.
    Culprit,
    /// Where two long answers part.
    Difference,
    Contrast,
}

/// It is true of all the runs that were made.
#[derive(Clone, Debug)]
pub struct Clue {
    pub kind: ClueKind,
    pub sentence: Message,
    /// The same in a few words, for a table.
    pub gist: Message,
    /// The same for a program, or null.
    pub data: Value,
}

#[derive(Default)]
pub struct Explanation {
    clues: Vec<Clue>,
    /// The lines of the solution to look at first.
    pub lines: Option<RangeInclusive<u32>>,
    /// The nearest case on which the solution is right, and how it differs.
    pub contrast: Option<(TestCase, Message)>,
    /// The culprit's cells: for each the index of its argument, and its row and column.
    pub marked: Vec<(usize, (usize, usize))>,
}

impl Explanation {
    /// Puts a clue in its place, after those of its kind.
    pub fn add(&mut self, kind: ClueKind, sentence: Message) -> &mut Clue {
        let at = self.clues.partition_point(|it| it.kind <= kind);
        self.clues.insert(at, Clue { kind, gist: sentence.clone(), sentence, data: Value::Null });
        &mut self.clues[at]
    }

    pub fn extend(&mut self, kind: ClueKind, sentences: impl IntoIterator<Item = Message>) {
        for sentence in sentences {
            self.add(kind, sentence);
        }
    }

    /// Says that the solution has done in every trial just what a known mistake does.
    pub fn diagnose(&mut self, name: &str, fault: Message, trials: &[Trial]) {
        let failures = trials.iter().filter(|trial| !trial.has_passed()).count();
        let sentence = message!("reason-diagnosis", fault = fault.clone(), failures);
        let clue = self.add(ClueKind::Diagnosis, sentence);
        (clue.gist, clue.data) = (message!("gist-diagnosis", fault), name.into());
    }

    /// The same with only the clues of one kind.
    pub fn only(mut self, kind: ClueKind) -> Self {
        self.clues.retain(|it| it.kind == kind);
        Self { clues: self.clues, ..Self::default() }
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    pub fn of_kind(&self, kind: ClueKind) -> impl Iterator<Item = &Clue> {
        self.clues.iter().filter(move |it| it.kind == kind)
    }

    pub fn has_any(&self, kinds: &[ClueKind]) -> bool {
        self.clues.iter().any(|it| kinds.contains(&it.kind))
    }

    /// The sentences about the solution's mistake, and then those about the shown case.
    pub fn sentences(&self) -> [Vec<Message>; 2] {
        let parts =
            self.clues.split_at(self.clues.partition_point(|it| it.kind < ClueKind::Culprit));
        [parts.0, parts.1].map(|clues| clues.iter().map(|it| it.sentence.clone()).collect())
    }
}
