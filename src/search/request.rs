//! What a search is asked to do, and what it tells while it runs.

use crate::messages::message;
use crate::problem::{Stage, TestCase};
use std::fmt;
use std::ops::Range;
use std::time::Duration;

#[derive(Clone)]
pub struct Request {
    /// What the report calls the solution.
    pub solution: String,
    /// That of the plan.
    pub seed: u64,
    pub limits: Limits,
    /// The user's cases, as they were read. They take the first positions, before the plan's.
    pub own: Vec<TestCase>,
    pub selection: Selection,
    /// The most time for finding a failure. With one, the default part also climbs from what it has seen.
    pub budget: Option<Duration>,
    pub may_shrink: bool,
    /// The case that failed last time. It is run first and apart, so that the plan keeps its numbers.
    pub last_failure: Option<TestCase>,
}

impl Request {
    /// The default part of a plan, under the judge's limits.
    pub fn new(solution: String, seed: u64) -> Self {
        Self {
            solution,
            seed,
            limits: Limits::JUDGE,
            own: Vec::new(),
            selection: Selection::Default,
            budget: None,
            may_shrink: true,
            last_failure: None,
        }
    }
}

/// What a solution may use for one case. The executor enforces it.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Of CPU time.
    pub seconds: f64,
    pub megabytes: u64,
}

impl Limits {
    pub const JUDGE: Self = Self { seconds: 10.0, megabytes: 1024 };

    pub fn time(self) -> Duration {
        Duration::from_secs_f64(self.seconds)
    }

    pub fn bytes(self) -> u64 {
        self.megabytes << 20
    }
}

/// Which positions to run.
#[derive(Clone, PartialEq)]
pub enum Selection {
    /// The user's cases and the plan's default part.
    Default,
    /// Those, and then more until the budget is used up.
    Endless,
    /// Only the user's cases, unshrunk and with all that the solution prints.
    Given,
    Exactly(Range<u64>),
    /// So many, from all over the default part or else beyond it.
    Count(u64),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Progress {
    pub step: Step,
    pub passed: u64,
    /// How many cases are to pass at most, or likely to within the budget.
    pub total: u64,
}

/// What a search is doing.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Running(Stage),
    Racing,
    Checking,
    Confirming,
    Shrinking,
    Explaining,
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Running(stage) => stage.fmt(out),
            Self::Racing => message!("progress-racing").fmt(out),
            Self::Checking => message!("progress-checking").fmt(out),
            Self::Confirming => message!("progress-confirming").fmt(out),
            Self::Shrinking => message!("progress-shrinking").fmt(out),
            Self::Explaining => message!("progress-explaining").fmt(out),
        }
    }
}

/// The user's cases and the examples are kept whole. Every other stage keeps one case, and its share of the rest.
pub fn thinned(stages: &[Stage], count: usize) -> Vec<u64> {
    let kept = stages.iter().take_while(|it| matches!(it, Stage::Own | Stage::Examples)).count();
    let mut positions = Vec::from_iter(0..kept);
    let mut stages_left = stages[kept..].chunk_by(PartialEq::eq).count();
    let mut start = kept;
    for stage in stages[kept..].chunk_by(PartialEq::eq) {
        let spare = count.saturating_sub(positions.len() + stages_left);
        let share = 1 + spare * (stage.len() - 1) / (stages.len() - start - stages_left).max(1);
        positions.extend((0..share).map(|at| start + (2 * at + 1) * stage.len() / (2 * share)));
        start += stage.len();
        stages_left -= 1;
    }
    positions.into_iter().take(count).map(|position| position as u64).collect()
}

#[cfg(test)]
#[test]
fn a_count_thins_every_stage_and_drops_none() {
    use Stage::{Examples, Fresh, Large, Sizes, Smallest};
    let lengths = [(Examples, 2), (Smallest, 150), (Fresh, 70), (Sizes, 1), (Large, 9)];
    let stages: Vec<Stage> =
        lengths.iter().flat_map(|&(stage, length)| vec![stage; length]).collect();
    for count in 1..stages.len() {
        let positions = thinned(&stages, count);
        assert!(positions.len() == count && positions.is_sorted_by(|a, b| a < b), "{count}");
        let mut reached: Vec<Stage> = positions.iter().map(|&at| stages[at as usize]).collect();
        reached.dedup();
        assert_eq!(reached.len(), count.saturating_sub(1).clamp(1, 5), "{count}");
    }
}
