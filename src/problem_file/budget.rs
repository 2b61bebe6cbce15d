//! How much time a reference gets for a case, from what it has done with others.
//!
//! A brute force is slow on most large cases and quick on some, so no single run rules out any other. Instead,
//! the time that goes into runs without an answer is rationed, and goes first to the cases with the best chance.

use crate::problem::TestCase;
use std::collections::HashMap;
use std::time::Duration;

// All times are in seconds.

/// A run is over "at once" within the first of these, and the second for each value.
const AT_ONCE: f64 = 0.004;
const PER_VALUE: f64 = 5e-6;
/// Once the allowance for slow answers is spent, a plan asks only for those that are likely to take less than this.
const CHEAP: f64 = 0.0007;
/// A quick reference keeps to this for each value, in a case with at least so many.
const PER_VALUE_IF_QUICK: f64 = 2e-6;
const MANY_VALUES: usize = 1000;
/// Each allowance has the first of these to begin with, and gains the second with each case of the plan. That
/// for slow answers gains it again with every so many values.
const FOR_LOSSES: [f64; 2] = [0.1, 0.0001];
const FOR_SLOW_ANSWERS: [f64; 2] = [0.3, 0.0002];
const VALUES_PER_GAIN: f64 = 150.0;
/// A case with nothing against it may overdraw the allowance for losses so far. Each run that speaks against it
/// takes away a quarter of that.
const OVERDRAFT: f64 = 0.2;

/// For each argument, the rough size of it and of its largest number.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Scale(Vec<u32>);

impl Scale {
    pub fn of(case: &TestCase) -> Self {
        // Small numbers are told apart exactly, since one more may cost a brute force ten times as much.
        let step = |number: u64| number.min(32) as u32 + number.max(1).ilog2();
        Self(case.extents().iter().flat_map(|it| [it.size as u64, it.largest].map(step)).collect())
    }

    pub fn is_within(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, other)| own <= other)
    }

    pub fn total(&self) -> u32 {
        self.0.iter().sum()
    }
}

/// How many runs have ended with an answer, the longest time of those, and their time in all.
type Answers = (u32, Duration, Duration);

#[derive(Default)]
pub struct Budget {
    answered: HashMap<Scale, Answers>,
    lost: HashMap<Scale, u32>,
    /// What has been spent of each allowance, less what it has gained.
    on_losses: f64,
    on_slow_answers: f64,
    /// The shortest time so far, which is long for a reference that first builds a table.
    fastest: Option<f64>,
    /// The time for the cases with many values, and the number of those values.
    for_many: (f64, usize),
}

impl Budget {
    pub fn gain(&mut self, case: &TestCase) {
        let times = 1.0 + case.size() as f64 / VALUES_PER_GAIN;
        self.on_losses -= FOR_LOSSES[1];
        self.on_slow_answers -= times * FOR_SLOW_ANSWERS[1];
    }

    /// The limit for a case, or `None` if it is not worth a run. One that is likely to get an answer has `more`.
    pub fn limit(&self, case: &TestCase, more: Duration) -> Option<Duration> {
        let scale = Scale::of(case);
        let against: u32 =
            self.lost.iter().filter(|(it, _)| it.is_within(&scale)).map(|(_, runs)| runs).sum();
        let in_favour = if self.lost.is_empty() { 0 } else { self.answered_from(&scale) };
        let doubts = f64::from(against.saturating_sub(in_favour).min(4));
        let may_lose = self.on_losses < FOR_LOSSES[0] + OVERDRAFT * (1.0 - doubts / 4.0);
        let may_be_slow = self.on_slow_answers < FOR_SLOW_ANSWERS[0];
        let start = self.fastest.unwrap_or_default();
        if !may_lose && in_favour <= against && against > 0 || !may_be_slow && start > AT_ONCE {
            return None;
        }
        let is_likely = against <= in_favour && may_lose;
        let per_value = if is_likely { PER_VALUE } else { PER_VALUE_IF_QUICK };
        let at_once =
            Duration::from_secs_f64(AT_ONCE + per_value * case.size() as f64 + 2.0 * start);
        Some(if is_likely && may_be_slow { at_once + more } else { at_once })
    }

    /// Whether the time for this case's answer is better spent on several cheaper ones.
    pub fn is_too_dear(&self, case: &TestCase) -> bool {
        let cheap = CHEAP + PER_VALUE * case.size() as f64 + 2.0 * self.fastest.unwrap_or_default();
        let scale = Scale::of(case);
        let is_dear = |&(runs, _, total): &Answers| total.as_secs_f64() > cheap * f64::from(runs);
        self.on_slow_answers >= FOR_SLOW_ANSWERS[0]
            && self.answered.get(&scale).is_some_and(is_dear)
    }

    /// Whether its answers cost little beside the making of their cases.
    pub fn is_quick(&self) -> bool {
        !self.has_lost() && self.for_many.0 <= PER_VALUE_IF_QUICK * self.for_many.1 as f64
    }

    pub fn note_answer(&mut self, case: &TestCase, time: Duration) {
        let (runs, longest, total) = self.answered.entry(Scale::of(case)).or_default();
        (*runs, *longest, *total) = (*runs + 1, time.max(*longest), *total + time);
        let time = time.as_secs_f64();
        if case.size() >= MANY_VALUES {
            self.for_many = (self.for_many.0 + time, self.for_many.1 + case.size());
        }
        self.fastest = Some(self.fastest.map_or(time, |it| it.min(time)));
        self.on_slow_answers += (time - PER_VALUE * case.size() as f64).max(0.0);
    }

    pub fn note_loss(&mut self, case: &TestCase, time: Duration) {
        *self.lost.entry(Scale::of(case)).or_default() += 1;
        // One long run must not use up what all later cases will gain.
        self.on_losses += time.as_secs_f64().min(OVERDRAFT);
    }

    pub fn has_lost(&self) -> bool {
        !self.lost.is_empty()
    }

    /// How many cases it has answered that are at least as large in every way.
    pub fn answered_from(&self, scale: &Scale) -> u32 {
        self.answered.iter().filter(|(it, _)| scale.is_within(it)).map(|(_, (runs, ..))| runs).sum()
    }

    /// Its longest time for an answer to a case that is no larger.
    pub fn longest_up_to(&self, scale: &Scale) -> Duration {
        let smaller = self.answered.iter().filter(|(it, _)| it.is_within(scale));
        smaller.map(|(_, &(_, longest, _))| longest).max().unwrap_or_default()
    }
}

#[cfg(test)]
#[test]
fn a_slow_run_rules_out_nothing_and_losses_are_rationed() {
    let case = |number: u64| TestCase::new(crate::problem::Values::new(&[number.into()]).unwrap());
    let more = Duration::from_millis(50);
    let mut budget = Budget::default();
    budget.note_answer(&case(3), Duration::ZERO);
    budget.note_loss(&case(7), more);
    assert!(budget.limit(&case(6), more) > Some(more));
    let mut lost = Duration::ZERO;
    for _ in 0..1000 {
        budget.gain(&case(9));
        if let Some(limit) = budget.limit(&case(9), more) {
            budget.note_loss(&case(9), limit);
            lost += limit;
        }
    }
    assert!((0.15..0.25).contains(&lost.as_secs_f64()), "{lost:?}");
    assert!(budget.limit(&case(6), more) > Some(more));
}

#[cfg(test)]
#[test]
fn once_slow_answers_have_had_their_time_only_cheap_ones_are_asked_for() {
    let case = |number: u64| TestCase::new(crate::problem::Values::new(&[number.into()]).unwrap());
    let mut budget = Budget::default();
    budget.note_answer(&case(3), Duration::ZERO);
    budget.note_answer(&case(7), Duration::from_millis(3));
    assert!(!budget.is_too_dear(&case(7)));
    (0..120).for_each(|_| budget.note_answer(&case(7), Duration::from_millis(3)));
    assert!(budget.is_too_dear(&case(7)) && !budget.is_too_dear(&case(3)));
    (0..400).for_each(|_| budget.gain(&case(3)));
    assert!(!budget.is_too_dear(&case(7)));
}
