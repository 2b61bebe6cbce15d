//! The problems: the only code that knows a game.
//!
//! Each problem is one folder. [`visit_all`] lists them, and the command line reaches a problem
//! only through that list.

pub mod block;
pub mod puzzle;
mod standard_traits;
#[cfg(test)]
mod tests;

/// What a listed problem implements. Corpora belong to the command line.
#[cfg(feature = "cli")]
pub use crate::corpus::CorpusProblem as Listed;
#[cfg(not(feature = "cli"))]
pub use crate::model::Case as Listed;

/// The list of problems. Stored fuzz inputs name a problem by its position, so add to the end.
fn visit_all(visitor: &mut impl Visitor) {
    visitor.visit::<block::Board>();
    visitor.visit::<puzzle::Puzzle>();
    #[cfg(test)]
    visitor.visit::<tests::toy::Stack>();
}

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
    pub fn all() -> &'static [Self] {
        static ALL: std::sync::LazyLock<Vec<AnyProblem>> = std::sync::LazyLock::new(|| {
            let mut all = Vec::new();
            visit_all(&mut all);
            all
        });
        &ALL
    }

    /// Does the task for this problem's type.
    pub fn run<T: Task>(self, task: T) -> T::Output {
        let mut dispatch = Dispatch { name: self.name, task: Some(task), output: None };
        visit_all(&mut dispatch);
        dispatch.output.expect("the problem comes from the list")
    }
}

trait Visitor {
    fn visit<C: Listed>(&mut self);
}

impl Visitor for Vec<AnyProblem> {
    fn visit<C: Listed>(&mut self) {
        self.push(AnyProblem {
            name: C::PROBLEM,
            grid_names: C::GRID_NAMES,
            messages: C::MESSAGES,
        });
    }
}

/// Runs its task on the problem of this name.
struct Dispatch<T: Task> {
    name: &'static str,
    task: Option<T>,
    output: Option<T::Output>,
}

impl<T: Task> Visitor for Dispatch<T> {
    fn visit<C: Listed>(&mut self) {
        if C::PROBLEM == self.name {
            self.output = self.task.take().map(T::run::<C>);
        }
    }
}
