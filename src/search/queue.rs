//! The cases of a search that are still to be run, stage by stage.

use super::Selection;
use super::request::thinned;
use crate::problem::{Cases, Plan, Stage, TestCase};
use anyhow::Result;
use std::collections::VecDeque;

/// A case, and its position if it has one.
pub type Placed = (Option<u64>, TestCase);

pub struct Queue<'a> {
    pub stage: Stage,
    /// How many positions it had at first.
    pub length: u64,
    /// These are made already.
    waiting: VecDeque<Placed>,
    source: Box<dyn Iterator<Item = Result<Vec<Placed>>> + 'a>,
    /// Cases are made ahead of their turn, so an error in making one counts only if no earlier one fails.
    error: Option<anyhow::Error>,
    pub is_used_up: bool,
}

impl<'a> Queue<'a> {
    fn new(
        stage: Stage,
        length: u64,
        source: impl Iterator<Item = Result<Vec<Placed>>> + 'a,
    ) -> Self {
        let source = Box::new(source);
        Self { stage, length, waiting: VecDeque::new(), source, error: None, is_used_up: false }
    }

    pub fn of_placed(stage: Stage, cases: Vec<Placed>) -> Self {
        Self::new(stage, cases.len() as u64, [Ok(cases)].into_iter())
    }

    /// For cases that have no position.
    pub fn of_cases(stage: Stage, length: u64, cases: Cases<'a>) -> Self {
        Self::new(stage, length, cases.map(|case| Ok(vec![(None, case?)])))
    }

    /// Puts these before its own.
    pub fn start_with(&mut self, cases: Cases<'a>) {
        let own = std::mem::replace(&mut self.source, Box::new(std::iter::empty()));
        self.source = Box::new(Self::of_cases(self.stage, 0, cases).source.chain(own));
    }

    pub fn next(&mut self) -> Option<Placed> {
        while self.waiting.is_empty() && !self.is_used_up {
            match self.source.next().transpose() {
                Ok(Some(cases)) => self.waiting.extend(cases),
                ending => (self.is_used_up, self.error) = (true, ending.err()),
            }
        }
        self.waiting.pop_front()
    }

    pub fn put_back(&mut self, mut cases: VecDeque<Placed>) {
        cases.append(&mut self.waiting);
        self.waiting = cases;
    }

    /// Whether all of its cases have been taken. Fails if it has ended because one could not be made.
    pub fn is_empty(&mut self) -> Result<bool> {
        let is_empty = self.is_used_up && self.waiting.is_empty();
        self.error.take_if(|_| is_empty).map_or(Ok(is_empty), Err)
    }
}

/// The user's cases, and then the plan's.
pub struct Positions<'a> {
    pub plan: &'a dyn Plan,
    pub own: Vec<TestCase>,
}

impl Positions<'_> {
    fn in_plan(&self, position: u64) -> Option<u64> {
        position.checked_sub(self.own.len() as u64)
    }

    fn default_length(&self) -> u64 {
        self.own.len() as u64 + self.plan.default_length()
    }

    pub fn stage(&self, position: u64) -> Stage {
        self.in_plan(position).map_or(Stage::Own, |at| self.plan.stage(at))
    }

    /// The case at a position and, if that has no answer, its replacements.
    fn at(&self, position: u64) -> Result<Option<Vec<Placed>>> {
        let case = match self.in_plan(position) {
            Some(at) => self.plan.case(at)?,
            None => Some(self.own[position as usize].clone()),
        };
        let Some(case) = case else { return Ok(None) };
        let replacements = match case.expected() {
            Some(_) => Vec::new(),
            None => self.plan.replacements(self.stage(position), &case)?,
        };
        Ok(Some([case].into_iter().chain(replacements).map(|it| (Some(position), it)).collect()))
    }

    fn queue<'a>(
        &'a self,
        stage: Stage,
        length: u64,
        positions: impl Iterator<Item = u64> + 'a,
    ) -> Queue<'a> {
        Queue::new(stage, length, positions.map_while(|position| self.at(position).transpose()))
    }

    /// A queue for each stage that the selection has cases of.
    pub fn queues(&self, selection: &Selection) -> Vec<Queue<'_>> {
        let all = || 0..self.default_length();
        let (listed, more): (Vec<u64>, _) = match *selection {
            Selection::Given => ((0..self.own.len() as u64).collect(), 0..0),
            Selection::Default => (all().collect(), 0..0),
            Selection::Endless => (all().collect(), all().end..u64::MAX),
            Selection::Exactly(ref range) => {
                let end = all().end;
                ((range.start..range.end.min(end)).collect(), range.start.max(end)..range.end)
            }
            // Cases beyond the count make up for repeats. A small problem may still lack so many.
            Selection::Count(count) => {
                let stages = Vec::from_iter(all().map(|at| self.stage(at)));
                let listed = if count < all().end {
                    thinned(&stages, count as usize)
                } else {
                    all().collect()
                };
                (listed, all().end..count.max(all().end).saturating_add(count))
            }
        };
        let stages = listed.chunk_by(|&a, &b| self.stage(a) == self.stage(b)).map(Vec::from);
        let mut queues = Vec::from_iter(
            stages.map(|it| self.queue(self.stage(it[0]), it.len() as u64, it.into_iter())),
        );
        if !more.is_empty() {
            queues.push(self.queue(Stage::More, more.end - more.start, more));
        }
        queues
    }
}
