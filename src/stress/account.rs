//! A failure in words, line by line, with what matters most first.
//!
//! The command line and the web page both show these lines, so they are put together here.

use super::{Failure, Growth, Outcome, Place, Progress, Verdict};
use crate::generate::manifest::examples;
use crate::messages::{Message, message};
use crate::model::Case;
use std::cmp::Ordering;
use std::time::Duration;

/// The limits that a solution was held to.
#[derive(Clone, Copy)]
pub struct Limits {
    pub seconds: f64,
    pub megabytes: u64,
}

impl<C: Case> Failure<C> {
    /// Which case of the plan it comes from.
    pub(crate) fn headline(&self, name: &str, seed: u64) -> Message {
        let number = self.position.saturating_add(1);
        match self.original.case.size() {
            size if size == self.record.case.size() => {
                message!("report-failure", name, number, seed)
            }
            size => message!("report-failure-shrunk", name, number, seed, size),
        }
    }

    /// The answers, the cause and the contrast.
    pub(crate) fn account(&self, limits: Limits) -> Vec<Message> {
        let mut lines = vec![
            message!("report-expected", expected = self.record.expected),
            message!("report-actual", actual = self.actual(limits)),
        ];
        lines.extend(self.reasons());
        let example = examples::<C>().position(|example| example.case == self.original.case);
        lines.extend(example.map(|at| message!("report-example", number = at + 1)));
        let contrast = self.explanation.contrast.as_ref();
        lines.extend(contrast.map(|it| message!("report-contrast", contrast = it.to_string())));
        lines
    }

    /// What the solution did on the shown case.
    pub(crate) fn actual(&self, limits: Limits) -> Message {
        let what = match &self.run.outcome {
            Outcome::Answer(answer) => message!("verbatim", text = *answer),
            Outcome::HugeAnswer(answer) => message!("verbatim", text = answer.as_str()),
            Outcome::NotANumber(value) => message!("actual-not-a-number", value = value.as_str()),
            Outcome::Crash(crash) => message!("verbatim", text = crash.to_string()),
            Outcome::Timeout => message!("actual-timeout", seconds = limits.seconds.to_string()),
            Outcome::Stalled => message!("actual-stalled"),
            Outcome::OutOfMemory => message!("actual-memory", megabytes = limits.megabytes),
        };
        match self.run.line.filter(|_| self.explanation.place.is_none()) {
            Some(line) => message!("actual-at-line", what, line),
            None => what,
        }
    }

    /// All that is known of the cause, but for the contrast.
    pub(crate) fn reasons(&self) -> Vec<Message> {
        let (why, mut lines) = (&self.explanation, Vec::new());
        if self.verdict == Verdict::Flaky {
            lines.push(message!("reason-flaky"));
        }
        if let Outcome::Crash(crash) = &self.run.outcome {
            lines.extend(crash.meaning().map(|meaning| message!("reason-crash", meaning)));
        }
        lines.extend(why.place.as_ref().map(|it| place(it, self.verdict)));
        lines.extend(why.growth.iter().flat_map(growth));

        let described =
            |name: &str| C::FAULTS.iter().find(|it| it.name == name).map(|it| it.description());
        lines.extend(
            why.diagnosis.and_then(described).map(|fault| message!("reason-diagnosis", fault)),
        );
        lines.extend(
            why.circumstances
                .iter()
                .map(|it| message!("reason-circumstance", claim = it.to_string())),
        );
        lines.extend(why.lean.map(|side| message!("reason-lean", is_low = side == Ordering::Less)));
        let likest = why.resembles.first().and_then(|name| described(name));
        lines.extend(likest.map(|fault| message!("reason-resemblance", fault)));
        lines.extend(
            why.another_bug.iter().map(|it| message!("reason-another-bug", sign = it.to_string())),
        );
        lines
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
    let (finished, wrong) = (growth.finished, growth.wrong);
    pace.into_iter().chain((finished > 0).then(|| message!("reason-answers", finished, wrong)))
}
