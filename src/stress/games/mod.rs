//! What the two games add to a search.
//!
//! A game's case is an [`Input`] whose arguments are its grids, and its [`Plan`] is a [`CaseSource`]. Only
//! here are there pieces, facts about them and catalogued faults, from which [`cause`] explains a failure.

mod cause;
mod changes;
mod circumstances;
mod contrast;
mod culprit;
mod diagnose;
mod evidence;
mod intervention;
mod plan;
mod resemblance;
mod sweep;
mod text;
mod theory;

pub use plan::Plan;

use super::experiments::Experiments;
use super::source::{Candidate, CaseSource, Input};
use super::{Executor, Explanation, Stage, Trial};
use crate::games::format::plain;
use crate::games::generate::edits;
use crate::games::generate::manifest::examples;
use crate::games::model::clues::Total;
use crate::games::model::{Case, Problem, Record};
use crate::games::shrink::Shrinker;

type GameExperiments<'a, C, E> = Experiments<'a, C, Plan<C>, E>;

impl<C: Case> Input for C {
    type Answer = u32;

    fn arguments(&self) -> Vec<String> {
        plain::literals(self.grids())
    }

    fn standard_input(&self) -> String {
        plain::text(self.grids())
    }

    fn size(&self) -> usize {
        Case::size(self)
    }

    fn totals(&self) -> Vec<Total> {
        Problem::totals(self)
    }

    fn item_count(&self) -> usize {
        self.piece_count()
    }
}

impl<C: Case> CaseSource<C> for Plan<C> {
    fn default_length(&self) -> u64 {
        Plan::default_length(self)
    }

    fn record(&self, position: u64) -> Option<Record<C>> {
        Some(Plan::record(self, position))
    }

    fn stage(&self, position: u64) -> Stage {
        Plan::stage(self, position)
    }

    fn answer(&self, case: C) -> Record<C> {
        (self.answer)(case)
    }

    fn sure_answer(&self, case: C) -> Record<C> {
        Record::from_oracle(case)
    }

    fn shrink<E>(
        &self,
        failing: C,
        mut fails: impl FnMut(&C) -> Result<Candidate, E>,
    ) -> Result<C, E> {
        let mut shrinker = Shrinker::new(failing);
        while let Some(case) = shrinker.propose() {
            match fails(&case)? {
                Candidate::Accepted => shrinker.accept(case),
                Candidate::Rejected => {}
                Candidate::OutOfTime => break,
            }
        }
        Ok(shrinker.best().clone())
    }

    fn smallest(&self) -> impl Iterator<Item = &C> {
        self.smallest_cases().iter().filter(|case| self.sizes.contains(&case.size()))
    }

    fn varied(&self, like: &C) -> impl Iterator<Item = C> {
        plan::varied_cases(like.size())
    }

    /// The largest case, and of those the one with the most items.
    fn costliest(&self, positions: impl Iterator<Item = u64> + Clone) -> Option<u64> {
        let cases =
            positions.map_while(|position| Some((position, &self.listed(position)?.1.case)));
        let largest = cases.clone().map(|(_, case)| case.size()).max()?;
        let of_that_size = cases.filter(|(_, case)| case.size() == largest);
        of_that_size.max_by_key(|(_, case)| case.parts().items.len()).map(|(position, _)| position)
    }

    /// The top left corner.
    fn cut_down(&self, case: &C, size: usize) -> Option<C> {
        edits::mend(case.parts().resized(size))
    }

    fn example_number(&self, case: &C) -> Option<usize> {
        Some(1 + examples::<C>().position(|example| example.case == *case)?)
    }

    fn find_cause<E: Executor<C>>(
        experiments: &mut GameExperiments<'_, C, E>,
        shown: &Trial<C>,
    ) -> Result<Explanation<C>, E::Error> {
        cause::find(experiments, shown)
    }
}
