//! The case on which a solution failed last time, which is the first thing to try after a fix.

use super::job::Tested;
use crate::corpus::manifest::sha256;
use crate::native::cache;
use crate::problem::{Problem, TestCase, given_cases};

/// A file in the cache. It only saves time, so a cache that fails is no error.
pub struct LastFailureFile {
    name: String,
}

impl LastFailureFile {
    pub fn of(problem: &str, target: Tested<'_>) -> Self {
        let place = match target {
            Tested::File(path) => (path.canonicalize().ok(), ""),
            Tested::Command(line) => (std::env::current_dir().ok(), line),
        };
        Self { name: format!("last-failure-{}.txt", &sha256(format!("{problem} {place:?}"))[..16]) }
    }

    pub fn recall(&self, problem: &dyn Problem) -> Option<TestCase> {
        given_cases(problem, &std::fs::read(cache::find(&self.name)?).ok()?).ok()?.pop()
    }

    pub fn replace(&self, failing: Option<&TestCase>) {
        match failing {
            Some(case) => drop(cache::keep(&self.name, case.standard_input().as_bytes())),
            None => cache::forget(&self.name),
        }
    }
}
