//! What `gen stress` needs to know of a problem beyond the search. [`super::game`] and [`super::file`] know it.

use crate::messages::Message;
use crate::native::solution::Runner;
use crate::stress::drivers::Signature;
use crate::stress::source::{Answered, CaseSource, Input};
use crate::stress::{Failure, Progress, Report, Search};
use std::path::{Path, PathBuf};

pub trait Subject {
    type Case: Input;
    type Plan: CaseSource<Self::Case>;

    /// Whether it is a problem file, whose answers may be any value, or missing. A game's is a whole number.
    const IS_FILE: bool = false;

    /// What names the problem in a command.
    fn word(&self) -> String;

    /// What tells it from any other problem on this machine.
    fn identity(&self) -> String;

    /// Whether a file is the problem's own, and so no solution.
    fn is_own_file(&self, _path: &Path) -> bool {
        false
    }

    fn parameters(&self) -> Vec<String>;

    fn plan(&self) -> &Self::Plan;

    /// The plan that starts with the one case in this text. `None` if that is no valid case.
    fn plan_of(&self, text: &[u8]) -> Option<Self::Plan>;

    /// Does the `work`, which mostly waits for a compiler, and meanwhile whatever the plan needs.
    fn while_planning<T>(&self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// The types with which to call a solution, and its own words for them if it declares any.
    fn signature(&self, solution: Option<&Path>) -> anyhow::Result<(Signature, Option<String>)>;

    fn search(
        &self,
        search: Search<'_, Self::Case, Self::Plan>,
        runner: &mut Runner<'_>,
        _declared: Option<(&Signature, &str)>,
        progress: impl FnMut(Progress),
    ) -> anyhow::Result<Report<Self::Case>> {
        search.run_with_progress(runner, progress)
    }

    /// For a solution with this many parameters, which is the wrong number.
    fn advice(&self, solution: &str, count: usize) -> Message;

    /// One line of JSON.
    fn record(&self, record: &Answered<Self::Case>) -> String;

    /// The command that generates a case, if one does.
    fn origin(&self, _record: &Answered<Self::Case>) -> Option<String> {
        None
    }

    /// What a report has about the failing case, between the reasons and the values to copy.
    fn drawing(&self, failure: &Failure<Self::Case>) -> String;

    /// Whether the failing case belongs in a file rather than in the report.
    fn is_large(&self, failure: &Failure<Self::Case>) -> bool;

    /// The solution that has given the expected answer of a wrong one, if that may be just as wrong.
    fn rival(&self, _failure: &Failure<Self::Case>) -> Option<String> {
        None
    }

    /// What else the report of the latest search must say.
    fn take_remarks(&self, _report: &Report<Self::Case>) -> Vec<Message> {
        Vec::new()
    }

    /// Adds a case to a folder, and returns its file.
    fn save(
        &self,
        folder: &Path,
        record: &Answered<Self::Case>,
        solution: &str,
    ) -> anyhow::Result<PathBuf>;
}
