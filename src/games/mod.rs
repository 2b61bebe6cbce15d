//! The problems: the only code that knows a game.
//!
//! Each problem is one folder. [`ALL`] lists them, and the command line reaches a problem
//! only through that list.

pub mod block;
pub mod format;
// This serves the fuzz targets of this repository, and is no part of the API.
pub mod fuzz;
pub mod generate;
pub mod geometry;
pub mod model;
pub mod puzzle;
pub mod read;
pub mod shrink;
mod standard_traits;
pub mod testing;
#[cfg(test)]
mod tests;

use crate::games::model::Case;

/// What a listed problem implements. Corpora belong to the command line.
#[cfg(feature = "cli")]
pub use crate::corpus::CorpusProblem as Listed;
#[cfg(not(feature = "cli"))]
pub use crate::games::model::Case as Listed;

/// Stored fuzz inputs name a problem by its position, so add to the end.
static ALL: &[AnyProblem] = &[
    AnyProblem::of::<block::Board>(),
    AnyProblem::of::<puzzle::Puzzle>(),
    #[cfg(test)]
    AnyProblem::of::<tests::toy::Stack>(),
];

/// Work that can be done for any problem. It stands in for a generic closure, which Rust lacks.
pub trait Task {
    type Output;

    fn run<C: Listed>(self) -> Self::Output;
}

/// A listed problem, as a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct AnyProblem {
    pub name: &'static str,
    pub grid_names: &'static [&'static str],
    pub messages: &'static crate::messages::Catalogue,
}

impl AnyProblem {
    const fn of<C: Listed>() -> Self {
        Self { name: C::PROBLEM, grid_names: C::GRID_NAMES, messages: C::MESSAGES }
    }

    pub fn all() -> &'static [Self] {
        ALL
    }

    pub fn named(name: &str) -> Option<Self> {
        ALL.iter().copied().find(|problem| problem.name == name)
    }

    /// Does the task for this problem's type.
    pub fn run<T: Task>(self, task: T) -> T::Output {
        match self.name {
            block::Board::PROBLEM => task.run::<block::Board>(),
            puzzle::Puzzle::PROBLEM => task.run::<puzzle::Puzzle>(),
            #[cfg(test)]
            tests::toy::Stack::PROBLEM => task.run::<tests::toy::Stack>(),
            other => unreachable!("{other} is in the list, and needs a line here too"),
        }
    }
}
