//! The sentences about a failure that the command line and the web page share. Each chooses its own.

use super::source::Input;
use super::{Failure, Growth, Outcome, Place, Progress, Verdict};
use crate::messages::{Message, message};
use serde_json::Value;
use std::cmp::Ordering;
use std::time::Duration;

/// A value that a solution has returned is cut off after so many characters.
const LONGEST_VALUE: usize = 400;

/// The limits that a solution was held to.
#[derive(Clone, Copy)]
pub struct Limits {
    pub seconds: f64,
    pub megabytes: u64,
}

impl<C: Input> Failure<C> {
    /// Which case of the plan it comes from.
    pub(crate) fn headline(&self, name: &str, seed: u64) -> Message {
        let number = self.position.saturating_add(1);
        let size = self.original.case.size();
        if size == self.record.case.size() {
            message!("report-failure", name, number, seed)
        } else {
            message!("report-failure-shrunk", name, number, seed, size)
        }
    }

    /// The expected answer, and what the solution did instead.
    pub(crate) fn answers(&self, limits: Limits) -> [Message; 2] {
        [
            message!("report-expected", expected = self.expected().to_string()),
            message!("report-actual", actual = self.actual(limits)),
        ]
    }

    fn expected(&self) -> Value {
        self.record.expected.clone().into()
    }

    /// What the solution did on the shown case.
    pub(crate) fn actual(&self, limits: Limits) -> Message {
        let what = match &self.run.outcome {
            Outcome::Answer(answer) => message!("verbatim", text = *answer),
            Outcome::HugeAnswer(answer) => message!("verbatim", text = answer.as_str()),
            Outcome::Value(value) => self.other_value(&value.to_string()),
            Outcome::NotANumber(text) => self.other_value(text),
            Outcome::Crash(crash) => message!("verbatim", text = crash.to_string()),
            Outcome::Timeout => message!("actual-timeout", seconds = limits.seconds.to_string()),
            Outcome::Stalled => message!("actual-stalled"),
            Outcome::OutOfMemory => message!("actual-memory", megabytes = limits.megabytes),
        };
        // A place has a sentence of its own among the reasons.
        match (self.run.line, &self.explanation.place) {
            (Some(line), None) => message!("actual-at-line", what, line),
            _ => what,
        }
    }

    fn other_value(&self, text: &str) -> Message {
        let text: String = text.chars().take(LONGEST_VALUE).collect();
        if self.expected().is_i64() {
            message!("actual-not-a-number", value = text)
        } else {
            message!("verbatim", text)
        }
    }

    /// All that is known of the cause, with what matters most first.
    pub(crate) fn reasons(&self) -> Vec<Message> {
        let why = &self.explanation;
        let mut lines = Vec::new();
        if self.verdict == Verdict::Flaky {
            lines.push(message!("reason-flaky"));
        }
        if let Outcome::Crash(crash) = &self.run.outcome {
            lines.extend(crash.meaning().map(|meaning| message!("reason-crash", meaning)));
        }
        lines.extend(why.place.as_ref().map(|it| place(it, self.verdict)));
        lines.extend(why.growth.iter().flat_map(growth));
        if let (Some(fault), Some(_)) = (why.fault.clone(), why.diagnosis) {
            lines.push(message!("reason-diagnosis", fault));
        }
        for circumstance in &why.circumstances {
            lines.push(message!("reason-circumstance", claim = circumstance.to_string()));
        }
        lines.extend(why.lean.map(|side| message!("reason-lean", is_low = side == Ordering::Less)));
        if let (Some(fault), None) = (why.fault.clone(), why.diagnosis) {
            lines.push(message!("reason-resemblance", fault));
        }
        if let Some(sign) = &why.another_bug {
            lines.push(message!("reason-another-bug", sign = sign.to_string()));
        }
        lines
    }

    /// The sentences about other cases: an example that fails, and the contrast.
    pub(crate) fn related_cases(&self) -> Vec<Message> {
        let why = &self.explanation;
        let example = why.example.map(|number| message!("report-example", number));
        let contrast =
            why.contrast.as_ref().map(|it| message!("report-contrast", contrast = it.to_string()));
        example.into_iter().chain(contrast).collect()
    }
}

impl Progress {
    pub(crate) fn words(self) -> String {
        match self {
            Self::Passed(stage) => stage.to_string(),
            Self::Confirming => message!("progress-confirming").to_string(),
            Self::Shrinking => message!("progress-shrinking").to_string(),
            Self::Explaining => message!("progress-explaining").to_string(),
        }
    }
}

fn place(place: &Place, verdict: Verdict) -> Message {
    match place {
        Place::Loop(lines) if lines.start() == lines.end() => {
            message!("reason-loop-line", line = *lines.start())
        }
        Place::Loop(lines) => message!("reason-loop", first = *lines.start(), last = *lines.end()),
        Place::Lines(lines) => {
            let each = lines.iter().take(3).map(|&(line, share)| message!("hot-line", line, share));
            let lines = each.reduce(|caller, callee| message!("hot-call", caller, callee));
            let lines = lines.unwrap_or(message!("verbatim", text = ""));
            message!("reason-hot-lines", lines, is_memory = verdict == Verdict::Memory)
        }
    }
}

fn growth(growth: &Growth) -> impl Iterator<Item = Message> {
    let timed = |&(size, time): &(usize, Duration)| {
        message!("time-at-size", size, seconds = format!("{:.3}", time.as_secs_f64()))
    };
    let pace = growth.exponent().map(|exponent| {
        let times = Message::all_of(growth.times.iter().map(timed));
        message!("reason-growth", exponent = format!("{exponent:.0}"), times)
    });
    let Growth { finished, wrong, .. } = *growth;
    pace.into_iter().chain((finished > 0).then(|| message!("reason-answers", finished, wrong)))
}
