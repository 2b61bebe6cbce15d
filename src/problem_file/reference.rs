//! A solution that gives the expected answers, and that may be slow or wrong.
//!
//! It runs as any solution does, within a [budget](super::budget).

use super::budget::{Budget, Scale};
use super::types::in_floats;
use crate::messages::escape::cut;
use crate::messages::{Message, message};
use crate::stress::call::Call;
use crate::stress::drivers::Scalar;
use crate::stress::source::Input;
use crate::stress::{Outcome, Run, RunOptions, is_tiny};
use serde_json::Value;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

/// What a case gets beyond the least, if it is likely to be answered.
const MORE: Duration = Duration::from_millis(50);
/// What it costs to start a reference again, if it could not stop itself.
const RESTART: Duration = Duration::from_millis(100);
/// A brute force gets slower step by step. A tiny case on which it takes so many times as long as on any smaller
/// one is a hang.
const STEEPEST_STEP: u32 = 500;
/// Of a case that is too large, so many characters are shown.
const LONGEST_NAMED: usize = 80;
/// The results for so many cases are remembered, if they have at most so many values.
const REMEMBERED: [usize; 2] = [50_000, 1000];

/// How much time a reference gets for one case.
#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    /// The case is one of the plan, which adds to the budget.
    Little,
    /// It is made from another, whose answer has taken so long.
    Like(Duration),
    /// It gets so long, whatever the budget.
    Fixed(Duration),
    /// It is the user's own, or an example, and gets the whole time limit.
    Full,
}

#[derive(Clone)]
pub enum Answer {
    /// With the time that it has taken.
    Value(Value, Duration),
    /// It has run out of time under this limit.
    TooSlow(Duration),
    /// It has run out of memory or stack. This says which and where.
    TooLarge(Message),
    /// It has crashed, or returned something that is no value. This says how and where.
    Failed(Message),
}

type RunCase<'a, E> = dyn FnMut(&Call, RunOptions) -> Result<Run, E> + 'a;

pub struct Reference<'a, E> {
    pub(super) file: String,
    run: Box<RunCase<'a, E>>,
    time_limit: Duration,
    /// A solution that the judge has accepted gets the whole limit, until that has once been too little.
    pub(super) is_brute_force: bool,
    /// Where to look if a failure has no line of its own.
    pub(super) line: u32,
    /// The first case on which it has run out of stack or memory.
    pub(super) first_too_large: Option<Message>,
    budget: Budget,
    known: HashMap<Arc<[String]>, Answer>,
}

impl<'a, E> Reference<'a, E> {
    pub fn new(
        file: String,
        time_limit: Duration,
        run: impl FnMut(&Call, RunOptions) -> Result<Run, E> + 'a,
    ) -> Self {
        let (run, budget, known) = (Box::new(run), Budget::default(), HashMap::new());
        Self {
            file,
            run,
            time_limit,
            is_brute_force: false,
            line: 0,
            first_too_large: None,
            budget,
            known,
        }
    }

    pub(super) fn answer(&mut self, call: &Call, patience: Patience) -> Result<Answer, E> {
        if patience == Patience::Little {
            self.budget.gain();
        }
        let lost_within = match self.known.get(&call.arguments) {
            Some(&Answer::TooSlow(limit)) => limit,
            Some(known) => return Ok(known.clone()),
            None => Duration::ZERO,
        };
        let is_trusted = !self.is_brute_force && !self.budget.has_lost();
        let more = if is_trusted { self.time_limit } else { MORE };
        let limit = match patience {
            Patience::Little => self.budget.limit(call, more),
            Patience::Like(time) => self.budget.limit(call, more + 2 * time),
            Patience::Fixed(limit) => Some(limit),
            Patience::Full => Some(self.time_limit),
        };
        let Some(limit) =
            limit.map(|it| it.min(self.time_limit)).filter(|&it| it > 2 * lost_within)
        else {
            return Ok(Answer::TooSlow(lost_within));
        };
        let answer = self.attempt(call, limit)?;
        if self.known.len() < REMEMBERED[0] && call.size() <= REMEMBERED[1] {
            self.known.insert(call.arguments.clone(), answer.clone());
        }
        Ok(answer)
    }

    fn attempt(&mut self, call: &Call, limit: Duration) -> Result<Answer, E> {
        let run = (self.run)(call, RunOptions::within(limit))?;
        let is_memory = run.outcome == Outcome::OutOfMemory;
        let is_too_large = is_memory || run.outcome.may_be_overflow();
        if is_too_large || matches!(run.outcome, Outcome::Timeout | Outcome::Stalled) {
            let restart = if run.line.is_some() { Duration::ZERO } else { RESTART };
            self.budget.note_loss(call, run.time + restart);
            if !is_too_large {
                return Ok(Answer::TooSlow(limit));
            }
            let why = self.mistake(
                run.line,
                message!(
                    "problem-reference-exhausted",
                    case = cut(&call.in_short(), LONGEST_NAMED),
                    is_memory
                ),
            );
            // Only on a tiny case is that a mistake.
            if is_tiny(call) {
                return Ok(Answer::Failed(why));
            }
            self.first_too_large.get_or_insert_with(|| why.clone());
            return Ok(Answer::TooLarge(why));
        }
        let Some(value) = value_of(&run) else {
            let case = call.in_short();
            let what = match &run.outcome {
                Outcome::Crash(crash) => {
                    message!("problem-reference-fails", case, what = crash.to_string())
                }
                other => message!(
                    "problem-reference-no-value",
                    case,
                    value = other.returned_text().unwrap_or_default()
                ),
            };
            return Ok(Answer::Failed(self.mistake(run.line, what)));
        };
        self.budget.note_answer(call, run.time);
        Ok(Answer::Value(value, run.time))
    }

    /// For a case that it has not finished within `limit`: where it is stuck, unless it may be merely slow.
    pub(super) fn hang(&mut self, call: &Call, limit: Duration) -> Result<Option<Message>, E> {
        let scale = Scale::of(call);
        let is_sudden = is_tiny(call) && self.budget.longest_up_to(&scale) * STEEPEST_STEP < limit;
        if !is_sudden && self.budget.answered_from(&scale) == 0 {
            return Ok(None);
        }
        self.whereabouts(call, limit).map(Some)
    }

    /// That it has not finished a case within `limit`, and on which line it spends the time.
    pub(super) fn whereabouts(&mut self, call: &Call, limit: Duration) -> Result<Message, E> {
        let run = (self.run)(call, RunOptions::sampled())?;
        let lines: Vec<u32> =
            run.samples.iter().filter_map(|stack| stack.first().copied()).collect();
        let busiest = lines.iter().max_by_key(|line| lines.iter().filter(|it| it == line).count());
        let seconds = limit.as_secs_f64().to_string();
        let what = message!("problem-reference-stuck", case = call.in_short(), seconds);
        Ok(self.mistake(busiest.copied().or(run.line), what))
    }

    fn mistake(&self, line: Option<u32>, what: Message) -> Message {
        message!("problem-mistake", file = &self.file, line = line.unwrap_or(self.line), what)
    }
}

/// `None` for what no solution could return.
fn value_of(run: &Run) -> Option<Value> {
    // A whole number of over 64 bits would be rounded to a float.
    let is_rounded =
        matches!(&run.outcome, Outcome::HugeAnswer(it) if !it.contains(['.', 'e', 'E']));
    let value = run.outcome.value().filter(|_| !is_rounded)?;
    // Some languages write the float 2.0 as `2`.
    let value = if run.declared == Some(Scalar::Float) { in_floats(value) } else { value };
    Call::new(std::slice::from_ref(&value)).is_ok().then_some(value)
}
