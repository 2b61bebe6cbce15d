//! The plain facts of a search in words, which the command line and the web page share.

use super::source::Input;
use super::{Failure, Outcome, Progress, Report, Run, Verdict};
use crate::messages::escape::shortened;
use crate::messages::{Message, message};

/// The limits that a solution was held to.
#[derive(Clone, Copy)]
pub struct Limits {
    pub seconds: f64,
    pub megabytes: u64,
}

/// What a search has run.
#[derive(Clone, Copy, PartialEq)]
pub enum Cases {
    Plan,
    /// The user's own.
    Given,
    /// The one that failed last time.
    LastFailure,
}

impl<C: Input> Failure<C> {
    /// For a wrong answer, the other solution that has given the expected one, and may itself be wrong.
    pub(crate) fn rival(&self) -> Option<&str> {
        if self.verdict == Verdict::WrongAnswer { self.record.case.rival() } else { None }
    }

    /// Which case of the plan it comes from.
    fn headline(&self, name: &str, seed: u64) -> Message {
        let number = self.position.saturating_add(1);
        let first = match self.explanation.example {
            Some(example) => message!("report-failure-example", name, example, seed),
            None => message!("report-failure", name, number, seed),
        };
        if self.original.case == self.record.case {
            return first;
        }
        let second = message!("report-shrunk", size = self.original.case.size_in_words());
        message!("two-sentences", first, second)
    }

    /// The reason in a few words.
    pub(crate) fn gist(&self, limits: Limits) -> String {
        let why = &self.explanation;
        let actual = self.actual(limits);
        let lead = if self.verdict == Verdict::WrongAnswer {
            let expected = shortened(&self.record.expected_value().to_string());
            let leads = [&why.gist, &why.answers, &why.wrong_parts, &why.passing_move];
            let lead = leads.into_iter().flatten().next().cloned();
            lead.unwrap_or(message!("gist-answers", actual, expected))
        } else {
            self.reasons().into_iter().next().unwrap_or(actual)
        };
        let text = lead.to_string();
        let first_sentence = text.split(". ").next().and_then(|it| it.lines().next());
        first_sentence.unwrap_or_default().trim_end_matches(['.', ':']).into()
    }

    /// The expected answer if there is one, and what the solution did instead.
    pub(crate) fn answers(&self, limits: Limits) -> Vec<Message> {
        let expected = shortened(&self.record.expected_value().to_string());
        let first = match self.rival() {
            Some(rival) => Some(message!("report-expected-by", expected, rival)),
            None if self.record.expected_value().is_null() => None,
            None => Some(message!("report-expected", expected)),
        };
        first.into_iter().chain([message!("report-actual", actual = self.actual(limits))]).collect()
    }

    /// What the solution did on the shown case.
    pub(crate) fn actual(&self, limits: Limits) -> Message {
        let text = self.run.outcome.returned_text().unwrap_or_default();
        let what = match &self.run.outcome {
            Outcome::Value(_) | Outcome::NotANumber(_) if self.record.expected_value().is_i64() => {
                message!("actual-not-a-number", value = text)
            }
            Outcome::Crash(crash) => message!("verbatim", text = crash.to_string()),
            Outcome::Timeout => message!("actual-timeout", seconds = limits.seconds.to_string()),
            Outcome::Stalled => message!("actual-stalled"),
            Outcome::OutOfMemory => message!("actual-memory", megabytes = limits.megabytes),
            _ => message!("verbatim", text),
        };
        // A place has a sentence of its own among the reasons.
        match (self.run.line, &self.explanation.place) {
            (Some(line), None) => message!("actual-at-line", what, line),
            _ => what,
        }
    }
}

impl<C: Input> Report<C> {
    pub(crate) fn verdict_in_words(&self) -> String {
        match self.failure.as_ref().and_then(Failure::rival) {
            Some(_) => message!("verdict-disagree").to_string(),
            None => self.verdict().to_string(),
        }
    }

    pub(crate) fn headline(&self, name: &str, seed: u64, cases: Cases) -> Message {
        let compared = self.compared();
        let unanswered = self.coverage.unanswered();
        match (&self.failure, cases) {
            (None, _) if let Some(why) = self.doubt.clone() => {
                message!("report-inconclusive", name, why)
            }
            (None, Cases::Given | Cases::LastFailure) if unanswered == 0 => {
                message!("report-pass-given", name, cases = compared)
            }
            (None, _) if let Some(reach) = self.reach.clone() => {
                message!("report-pass-up-to", name, cases = compared, seed, reach, unanswered)
            }
            (None, _) if unanswered > 0 => {
                message!("report-pass-partly", name, cases = compared, seed, unanswered)
            }
            (None, _) => message!("report-pass", name, cases = compared, seed),
            (Some(failure), _) if let Some(rival) = failure.rival() => {
                message!("report-disagree", name, rival, seed)
            }
            (Some(_), Cases::LastFailure) => message!("report-failure-remains", name),
            (Some(_), Cases::Given) => message!("report-failure-given", name),
            (Some(failure), Cases::Plan) => failure.headline(name, seed),
        }
    }

    /// How many of the cases had an answer to compare with.
    pub(crate) fn compared(&self) -> u64 {
        self.coverage.compared.count()
    }
}

impl Run {
    /// What it has returned, and how quickly.
    pub(crate) fn returned(&self) -> Message {
        let answer = self.outcome.returned_text().unwrap_or_default();
        message!("report-returned", answer, seconds = self.time)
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
