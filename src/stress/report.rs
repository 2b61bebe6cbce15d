//! What a search has found, as data.

use super::coverage::Coverage;
use super::source::{Answered, Input};
use super::{Failure, Stage, Trial, Verdict, Warning};
use crate::messages::Message;

/// What a search found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Report<C: Input> {
    /// How many different cases of each stage were run, up to and including the first failure. After a timeout, that
    /// may be a later and costlier case than the next in turn.
    pub stages: Vec<(Stage, u64)>,
    /// `None` if the solution passed every case.
    pub failure: Option<Failure<C>>,
    /// The passed case that took longest.
    pub slowest: Option<Trial<C>>,
    /// Why the judge may reject what passed here.
    pub warnings: Vec<Warning>,
    pub(crate) coverage: Coverage,
    /// Why there is no verdict, although no case has failed.
    pub(crate) doubt: Option<Message>,
    /// How far answers were compared, if that is short of the problem's limits.
    pub(crate) reach: Option<Message>,
}

impl<C: Input> Report<C> {
    pub(super) fn empty() -> Self {
        Self {
            stages: Vec::new(),
            failure: None,
            slowest: None,
            warnings: Vec::new(),
            coverage: Coverage::default(),
            doubt: None,
            reach: None,
        }
    }

    pub(super) fn count(&mut self, stage: Stage, record: &Answered<C>) {
        let before = self.coverage.run.count();
        self.coverage.add(record);
        // An example brings its own answer, and so says nothing of how far the reference reaches.
        if stage != Stage::Examples {
            self.coverage.widen(record);
        }
        match self.stages.last_mut() {
            _ if self.coverage.run.count() == before => {}
            Some((last, count)) if *last == stage => *count += 1,
            _ => self.stages.push((stage, 1)),
        }
    }

    /// How many different cases were run.
    pub fn cases(&self) -> u64 {
        self.stages.iter().map(|(_, count)| count).sum()
    }

    /// The failure's verdict, or else a pass if enough was compared.
    pub fn verdict(&self) -> Verdict {
        let otherwise = if self.doubt.is_some() { Verdict::Inconclusive } else { Verdict::Pass };
        self.failure.as_ref().map_or(otherwise, |failure| failure.verdict)
    }
}
