//! How far a search has come, and what it keeps of the cases that have passed.

use super::climb::Champions;
use super::{Progress, Report, Step};
use crate::problem::{Outcome, Stage, TestCase, Trial};
use serde_json::Value;
use std::cell::RefCell;
use std::collections::HashMap;
use std::time::Duration;

/// So many small trials are kept as evidence for an explanation, and so many cases for another try at their answers.
const MOST_KEPT: usize = 3000;
const LARGEST_SMALL: usize = 300;
/// Larger ones are kept while they have at most so many values in all. One of an answer takes the memory of this many.
const MOST_VALUES: usize = 2_500_000;
const ANSWER_WEIGHT: usize = 20;
/// So many of the largest are kept even without room, since an overflow may show on only one of them.
const FEWEST_LARGE: usize = 3;

pub struct Tally<'a> {
    pub report: Report,
    /// Trials that have passed, each with its position.
    pub passed: Vec<(Option<u64>, Trial)>,
    /// Cases that had no answer to compare with, each with its place in the order and its position.
    pub unanswered: HashMap<TestCase, (usize, Option<u64>)>,
    pub champions: &'a RefCell<Champions>,
    kept_values: usize,
    large_unanswered: usize,
    /// The time that the solution and the reference have taken themselves.
    pub work: Duration,
    /// How many cases there are at most.
    pub total: u64,
    /// The executor's clock at the end of the first run, which has waited for the solution to start, and at the last look.
    times: Option<[Duration; 2]>,
    progress: &'a mut dyn FnMut(Progress),
}

impl<'a> Tally<'a> {
    pub fn new(
        report: Report,
        champions: &'a RefCell<Champions>,
        progress: &'a mut dyn FnMut(Progress),
    ) -> Self {
        let (passed, unanswered) = (Vec::new(), HashMap::new());
        Self {
            report,
            passed,
            unanswered,
            champions,
            kept_values: 0,
            large_unanswered: 0,
            work: Duration::ZERO,
            total: 0,
            times: None,
            progress,
        }
    }

    pub fn note_time(&mut self, now: Duration) {
        self.times = Some([self.times.map_or(now, |[start, _]| start), now]);
    }

    /// Gives back the time since the last look.
    pub fn excuse_time(&mut self, now: Duration) {
        self.times = self.times.map(|[start, last]| [start + (now - last), now]);
    }

    /// Of the budget.
    pub fn spent(&self) -> Duration {
        self.times.map_or(Duration::ZERO, |[start, now]| now - start)
    }

    pub fn tell(&mut self, step: Step) {
        let passed = self.report.cases();
        let at_this_pace = |budget: Duration| passed as f64 * budget.div_duration_f64(self.spent());
        let likely = self.report.request.budget.map_or(u64::MAX, |it| at_this_pace(it) as u64);
        (self.progress)(Progress { step, passed, total: self.total.min(likely).max(passed) });
    }

    pub fn pass(&mut self, stage: Stage, position: Option<u64>, mut trial: Trial) {
        self.report.count(stage, &trial.case);
        self.work += trial.run.time + trial.case.cost;
        self.tell(Step::Running(stage));
        self.champions.borrow_mut().note(&trial);

        let value = trial.run.outcome.value();
        if let (Some(actual), Some(expected)) = (&value, trial.case.only_answer()) {
            self.report.coverage.note_error(actual, expected);
        }
        let answer = value.map_or(0, |it| count_values(&it));
        let (size, is_unanswered) = (trial.case.size(), trial.case.expected().is_none());
        let has_room = |kept_values, values| kept_values + values <= MOST_VALUES;
        let is_wanted = |kept: usize| kept < MOST_KEPT || size > LARGEST_SMALL;
        self.large_unanswered += usize::from(is_unanswered && stage == Stage::Large);
        let is_needed = stage == Stage::Large && self.large_unanswered <= FEWEST_LARGE;
        let fits = is_needed || has_room(self.kept_values, size);
        if is_unanswered && is_wanted(self.unanswered.len()) && fits {
            self.kept_values += size;
            self.unanswered.insert(trial.case.clone(), (self.unanswered.len(), position));
        }
        let values = size + ANSWER_WEIGHT * answer;
        if is_wanted(self.passed.len()) && has_room(self.kept_values, values) {
            self.kept_values += values;
            self.passed.push((position, trial.clone()));
        } else if !self.report.is_of_given_cases() {
            // Of the slowest, only the time and the size are told.
            (trial.case, trial.run.outcome) =
                (trial.case.expecting(None), Outcome::Value(Value::Null));
        }
        if self.report.slowest.as_ref().is_none_or(|slowest| slowest.run.time <= trial.run.time) {
            self.report.slowest = Some(trial);
        }
    }

    /// In the order in which they were run.
    pub fn unanswered(&self) -> Vec<TestCase> {
        let mut cases = Vec::from_iter(self.unanswered.keys().cloned());
        cases.sort_by_cached_key(|case| self.unanswered[case]);
        cases
    }
}

fn count_values(answer: &Value) -> usize {
    answer.as_array().map_or(1, |items| items.iter().map(count_values).sum())
}
