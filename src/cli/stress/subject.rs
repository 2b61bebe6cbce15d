//! What `gen stress` needs to know of a problem beyond the search. [`super::game`] and [`super::file`] know it.

use crate::messages::Message;
use crate::stress::drivers::Signature;
use crate::stress::source::{Answered, CaseSource, Input};
use crate::stress::{Failure, Report};
use std::path::{Path, PathBuf};

pub trait Subject {
    type Case: Input;
    type Plan: CaseSource<Self::Case>;

    /// Its problem file. Without one it is a game, whose every case has a whole number for its answer.
    fn file(&self) -> Option<&Path> {
        None
    }

    /// What names the problem in a command.
    fn word(&self) -> String;

    /// What tells it from any other problem on this machine.
    fn identity(&self) -> String {
        self.word()
    }

    fn plan(&self) -> &Self::Plan;

    /// How many cases `--case` has put first in it.
    fn given(&self) -> Option<u64>;

    /// The plan that starts with the one case in this text. `None` if that is not one which the search may run.
    fn plan_of(&self, text: &[u8]) -> Option<Self::Plan>;

    /// Does the `work`, which mostly waits for a compiler, and meanwhile whatever the plan needs.
    fn while_planning<T>(&self, work: impl FnOnce() -> T) -> T {
        work()
    }

    fn signature(&self) -> Signature;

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

    /// Finishes the report of a search over a plan, and returns what else it must say.
    fn conclude(&self, _: &Self::Plan, _: &mut Report<Self::Case>) -> anyhow::Result<Vec<Message>> {
        Ok(Vec::new())
    }

    /// Adds a case to a folder, and returns its file.
    fn save(
        &self,
        folder: &Path,
        record: &Answered<Self::Case>,
        solution: &str,
    ) -> anyhow::Result<PathBuf>;
}
