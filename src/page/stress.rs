//! The pipeline of `gen stress`, in the page's worker.

use super::SharedHost;
use super::executor::{Doubt, InWorker, Refusal, Role};
use super::own_problem::OwnProblem;
use super::report::Report;
use crate::games::{AnyGame, Game, with_game};
use crate::messages::message;
use crate::problem::read::ReadError;
use crate::problem::{Problem, TestCase, given_cases};
use crate::search::{Code, DEFAULT_BUDGET, Limits, Request, Selection, stress};
use anyhow::{Result, bail};
use serde::Deserialize;
use serde_json::json;
use std::cell::Cell;

/// A browser runs cases more slowly, so its search gets so many times as long.
const BROWSER_FACTOR: u32 = 3;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Job {
    solution: Code,
    /// Without it, the problem is a game.
    own: Option<OwnProblem>,
    seed: u64,
    seconds: u32,
    given: Option<Given>,
}

/// The text of a case that does not come from the plan.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Given {
    /// Only this case is run, and all its prints are shown.
    Only(String),
    /// It has failed last time, so it is run before the plan.
    Last(String),
}

impl Job {
    /// The worker's drivers stop a solution at the judge's memory.
    pub fn limits(&self) -> Limits {
        Limits { seconds: self.seconds.into(), ..Limits::JUDGE }
    }

    pub fn run(&self, game: AnyGame, host: &SharedHost<'_>) -> Result<Report> {
        // Why the answers of a second solution may be the browser's.
        let against_doubt = &Cell::new(None);
        match &self.own {
            Some(own) => {
                self.search(&own.open(self.limits(), host, against_doubt)?, host, against_doubt)
            }
            None => with_game!(game, C => self.search(&Game::<C>::new(), host, against_doubt)),
        }
    }

    fn search(
        &self,
        problem: &dyn Problem,
        host: &SharedHost<'_>,
        against_doubt: &Cell<Option<Doubt>>,
    ) -> Result<Report> {
        let mut request = Request {
            limits: self.limits(),
            budget: Some(BROWSER_FACTOR * DEFAULT_BUDGET),
            ..Request::new(self.solution.file.clone(), self.seed)
        };
        match &self.given {
            Some(Given::Only(text)) => {
                (request.own, request.selection) =
                    (vec![only_case(problem, text)?], Selection::Given)
            }
            Some(Given::Last(text)) => request.last_failure = Some(only_case(problem, text)?),
            None => {}
        }
        let mut executor = InWorker::new(host, Role::Solution, &self.solution, problem.signature());
        let mut last_told = None;
        let found = stress(
            problem,
            &*problem.plan(self.seed)?,
            &request,
            &mut executor,
            &mut |progress| {
                let now = (progress.step, host.borrow().clock().as_millis() / 50);
                if last_told.replace(now) != Some(now) {
                    let doing = json!({"doing": progress.step.to_string(), "count": [progress.passed, progress.total]});
                    host.borrow_mut().exchange(&doing.to_string());
                }
            },
        )?;
        let doubts = found.failure.iter().flat_map(|failure| {
            executor
                .doubts_about(&failure.shown.case)
                .into_iter()
                .chain(failure.against().and(against_doubt.get()))
        });
        Ok(Report::of_search(problem, &found, doubts.collect()))
    }
}

fn only_case(problem: &dyn Problem, text: &str) -> Result<TestCase> {
    match given_cases(problem, text.as_bytes()).map(<[_; 1]>::try_from) {
        Ok(Ok([case])) => Ok(case),
        Ok(Err(_)) => bail!(Refusal::Case(message!("page-one-case"))),
        Err(error) => bail!(Refusal::Case(error.downcast::<ReadError>()?.message())),
    }
}
