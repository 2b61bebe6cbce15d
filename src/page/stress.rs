//! The search of `gen stress`, in the page's worker.

use super::SharedHost;
use super::executor::{Code, Doubt, InWorker, Refusal};
use super::own_problem::OwnProblem;
use super::report::{Evidence, Report, Status};
use crate::messages::{Message, message};
use crate::stress::source::{CaseSource, Input};
use crate::stress::summary::Cases;
use crate::stress::{self, Failure, Progress, Search, Trial};
use serde::Deserialize;
use serde_json::json;
use std::time::Duration;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Job {
    pub solution: Code,
    /// Without it, the problem is a game.
    pub own: Option<OwnProblem>,
    pub seed: u64,
    pub seconds: u32,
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

/// What the page needs to know of a problem beyond the search. [`super::game`] and [`super::own_problem`] know it.
pub trait Subject {
    type Case: Input;
    type Plan: CaseSource<Self::Case>;

    /// The plan, after the one case of the text if there is a text.
    fn plan(&self, seed: u64, text: Option<&str>) -> Result<Self::Plan, Refusal>;

    fn evidence(&self, failure: &Failure<Self::Case>) -> Evidence;

    /// Whether the case is too small for that to be the browser's fault.
    fn rules_out(&self, doubt: Doubt, case: &Self::Case) -> bool;

    /// Why the answers of a second solution may be the browser's.
    fn doubt_about_rival(&self) -> Option<Doubt> {
        None
    }

    /// Finishes the report of a search over a plan, and returns what else it must say.
    fn conclude(&self, _: &Self::Plan, _: &mut Found<Self>) -> Result<Vec<Message>, Refusal> {
        Ok(Vec::new())
    }
}

pub type Found<S> = stress::Report<<S as Subject>::Case>;

pub struct Running<'a, 'host, S: Subject> {
    pub job: &'a Job,
    pub host: &'a SharedHost<'host>,
    pub subject: S,
    pub executor: InWorker<'a, 'host, S::Case>,
}

impl Job {
    pub fn time_limit(&self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }
}

impl<S: Subject> Running<'_, '_, S> {
    pub fn run(mut self) -> Result<Report, Refusal> {
        match &self.job.given {
            None => self.search(),
            Some(Given::Only(text)) => self.run_one(text, Cases::Given),
            Some(Given::Last(text)) => match self.run_one(text, Cases::LastFailure) {
                Ok(Report { status: Status::Pass | Status::Beyond, case: None, fixed, .. }) => {
                    Ok(Report { fixed, ..self.search()? })
                }
                other => other,
            },
        }
    }

    fn run_one(&mut self, text: &str, cases: Cases) -> Result<Report, Refusal> {
        let plan = self.subject.plan(self.job.seed, Some(text))?;
        let search = Search::over(&plan).time_limit(self.job.time_limit()).positions(0..1);
        let mut found = search.shrinks(false).detailed(true).run(&mut self.executor)?;
        let remarks = self.subject.conclude(&plan, &mut found)?;
        let has_failed_before = cases == Cases::LastFailure;
        let report = self.report(&found, remarks, cases);
        let is_fixed = has_failed_before && found.compared() > 0;
        let Some(Trial { run, .. }) = found.slowest.filter(|_| found.failure.is_none()) else {
            return Ok(report);
        };
        let lines = vec![run.returned().to_string()];
        let fixed = is_fixed.then(|| message!("last-failure-fixed").to_string());
        Ok(Report { lines, fixed, output: run.output, stages: Vec::new(), ..report })
    }

    fn search(&mut self) -> Result<Report, Refusal> {
        let host = self.host;
        let plan = self.subject.plan(self.job.seed, None)?;
        let mut passed = 0;
        let mut last_told = None;
        let search = Search::over(&plan).time_limit(self.job.time_limit());
        let mut found = search.run_with_progress(&mut self.executor, |step| {
            passed += u64::from(matches!(step, Progress::Passed(_)));
            let now = host.borrow().clock().as_millis() / 50;
            if last_told.replace((step, now)) != Some((step, now)) {
                let count = [passed, plan.default_length()];
                host.borrow_mut()
                    .exchange(&json!({"doing": step.words(), "count": count}).to_string());
            }
        })?;
        let remarks = self.subject.conclude(&plan, &mut found)?;
        Ok(self.report(&found, remarks, Cases::Plan))
    }
}
