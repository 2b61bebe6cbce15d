//! The search of `gen stress`, and its report for the page.
//!
//! A browser is slower than the judge, and has less stack and memory. A failure that may come of that
//! is shown with its case, but as beyond the page and not as a verdict.

use super::drawing::{Drawing, drawing, drawing_of};
use super::executor::{CAPABILITIES, InWorker, Refusal, Worker};
use super::explore::only_case;
use super::{Answer, Host};
use crate::messages::{Message, message};
use crate::model::{Case, Record};
use crate::stress::drivers::Profile;
use crate::stress::summary::Limits;
use crate::stress::{self, Failure, Plan, Progress, Search, Trial, Verdict};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::cell::RefCell;
use std::collections::HashMap;
use std::time::Duration;

/// The memory at which the worker's drivers stop a solution.
const MEGABYTES: u64 = 1024;
/// Up to this N, no solution is slow enough for a slow browser to decide its verdict.
const LARGEST_SURE_TIMEOUT: usize = 12;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Job {
    file: String,
    source: String,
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

#[derive(Default, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Status {
    #[default]
    Pass,
    Fail,
    /// The judge could not run it either.
    Unfit,
    /// The page cannot tell.
    Beyond,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    status: Status,
    is_timeout: bool,
    headline: String,
    /// That the case which failed last time now passes.
    fixed: Option<String>,
    verdict: Option<String>,
    lines: Vec<String>,
    warnings: Vec<String>,
    /// Each one's name and its number of cases.
    stages: Vec<(String, u64)>,
    /// The first and the last line to look at.
    marked: Option<(u32, u32)>,
    output: String,
    /// Each with its caption.
    failing: Option<(String, Drawing)>,
    contrast: Option<(String, Drawing)>,
}

/// The outer error is about the request, and the inner one about the solution.
type Searched = Answer<Result<Report, Refusal>>;

impl Job {
    pub fn run<C: Case>(&self, host: &mut dyn Host) -> Answer<Report> {
        let host = &RefCell::new(host);
        let worker = Worker { host, file: &self.file, doubts: HashMap::new() };
        let mut executor: InWorker<'_, '_, C> =
            InWorker { worker, source: &self.source, profile: Profile::new(CAPABILITIES) };
        let searched = match &self.given {
            None => self.search(&mut executor)?,
            Some(Given::Only(text)) => self.run_one(&mut executor, only_case(text)?, false)?,
            Some(Given::Last(text)) => match self.run_one(&mut executor, only_case(text)?, true)? {
                Ok(Report { status: Status::Pass, .. }) => self.search(&mut executor)?.map(|it| {
                    Report { fixed: Some(message!("last-failure-fixed").to_string()), ..it }
                }),
                other => other,
            },
        };
        Ok(searched.unwrap_or_else(|refusal| match refusal {
            Refusal::Unfit(why, line) => {
                Report { marked: line.map(|it| (it, it)), ..Report::of(Status::Unfit, &why) }
            }
            Refusal::Beyond(why) => Report::of(Status::Beyond, &why),
        }))
    }

    fn run_one<C: Case>(
        &self,
        executor: &mut InWorker<'_, '_, C>,
        case: C,
        has_failed: bool,
    ) -> Searched {
        let plan = Plan::new(self.seed, C::SIZES, vec![case])?;
        let search = Search::new(&plan).time_limit(self.time_limit()).positions(0..1);
        let name = self.file.as_str();
        Ok(search.shrinks(false).detailed(true).run(executor).map(|found| {
            let headline = match &found.failure {
                None => message!("report-pass-given", name),
                Some(_) if has_failed => message!("report-failure-remains", name),
                Some(_) => message!("report-failure-given", name),
            };
            let report = self.report(&found, headline, &executor.worker.doubts);
            let Some(Trial { run, .. }) = found.slowest.filter(|_| found.failure.is_none()) else {
                return report;
            };
            let seconds = format!("{:.3}", run.time.as_secs_f64());
            let answer = run.outcome.returned_text().unwrap_or_default();
            let lines = vec![message!("report-returned", answer, seconds).to_string()];
            Report { lines, output: run.output, stages: Vec::new(), ..report }
        }))
    }

    fn time_limit(&self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }

    fn search<C: Case>(&self, executor: &mut InWorker<'_, '_, C>) -> Searched {
        let host = executor.worker.host;
        let plan = Plan::<C>::new(self.seed, C::SIZES, Vec::new())?;
        let mut passed = 0;
        let mut last_told = None;
        let search = Search::new(&plan).time_limit(self.time_limit());
        let searched = search.run_with_progress(executor, |step| {
            passed += u64::from(matches!(step, Progress::Passed(_)));
            let now = host.borrow().clock().as_millis() / 50;
            if last_told.replace((step, now)) != Some((step, now)) {
                let share = passed as f64 / plan.default_length() as f64;
                host.borrow_mut()
                    .exchange(&json!({"doing": step.words(), "share": share}).to_string());
            }
        });
        Ok(searched.map(|found| {
            let name = self.file.as_str();
            let headline = match &found.failure {
                None => message!("report-pass", name, cases = found.cases(), seed = self.seed),
                Some(failure) => failure.headline(name, self.seed),
            };
            self.report(&found, headline, &executor.worker.doubts)
        }))
    }

    /// For a request on which the solution ran out of time where no driver could stop it.
    pub fn stuck_on<C: Case>(&self, request: &str) -> Answer<Report> {
        let case = C::from_grids(&serde_json::from_str::<Vec<_>>(request)?)?;
        let doubt = doubt_of_speed(&case, Verdict::Timeout);
        let record = Record::from_oracle(case);
        let actual = message!("actual-timeout", seconds = self.seconds);
        let lines = [
            message!("report-expected", expected = record.expected),
            message!("report-actual", actual),
        ];
        Ok(Report {
            lines: lines.iter().map(Message::to_string).collect(),
            ..Report::of_failure(Verdict::Timeout, message!("page-stuck"), doubt, drawing(&record))
        })
    }

    fn report<C: Case>(
        &self,
        report: &stress::Report<C>,
        headline: Message,
        doubts: &HashMap<C, Message>,
    ) -> Report {
        let warning =
            |it: &stress::Warning| message!("report-warning", text = it.to_string()).to_string();
        let warnings = report.warnings.iter().map(warning).collect();
        if let Some(failure) = &report.failure {
            let case = &failure.record.case;
            let doubt = doubts.get(case).cloned().or(doubt_of_speed(case, failure.verdict));
            return Report { warnings, ..self.failure(failure, headline, doubt) };
        }
        Report {
            verdict: Some(Verdict::Pass.to_string()),
            stages: report
                .stages
                .iter()
                .map(|(stage, count)| (stage.to_string(), *count))
                .collect(),
            warnings,
            ..Report::of(Status::Pass, &headline)
        }
    }

    fn failure<C: Case>(
        &self,
        failure: &Failure<C>,
        headline: Message,
        doubt: Option<Message>,
    ) -> Report {
        let Failure { verdict, record, run, explanation, .. } = failure;
        let mut lines = failure.reasons();
        // The page stops a growing list long before the limit that these would name.
        if *verdict != Verdict::Memory {
            lines.extend(
                failure.answers(Limits { seconds: self.seconds.into(), megabytes: MEGABYTES }),
            );
        }
        lines.extend(failure.about_the_case());
        let place = explanation.place.as_ref().map(|place| place.lines().into_inner());
        let failing = drawing_of(failure.picture(), record);
        let contrast = explanation.contrast.as_ref().map(|it| {
            (
                message!("report-contrast-title", answer = it.record.expected).to_string(),
                drawing(&it.record),
            )
        });
        Report {
            lines: lines.iter().map(Message::to_string).collect(),
            marked: place.or(run.line.map(|line| (line, line))),
            output: run.output.clone(),
            contrast,
            ..Report::of_failure(*verdict, headline, doubt, failing)
        }
    }
}

impl Report {
    fn of(status: Status, headline: &Message) -> Self {
        Self { status, headline: headline.to_string(), ..Self::default() }
    }

    fn of_failure(
        verdict: Verdict,
        headline: Message,
        doubt: Option<Message>,
        failing: Drawing,
    ) -> Self {
        let failing = Some((message!("report-fails-here").to_string(), failing));
        match doubt {
            Some(doubt) => Self { failing, ..Self::of(Status::Beyond, &doubt) },
            None => Self {
                failing,
                is_timeout: verdict == Verdict::Timeout,
                verdict: Some(verdict.to_string()),
                ..Self::of(Status::Fail, &headline)
            },
        }
    }
}

fn doubt_of_speed<C: Case>(case: &C, verdict: Verdict) -> Option<Message> {
    let may_be_the_browser = verdict == Verdict::Timeout && case.size() > LARGEST_SURE_TIMEOUT;
    may_be_the_browser.then(|| message!("page-doubt-speed"))
}
