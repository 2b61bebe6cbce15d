//! The search of `gen stress`, and its report for the page.
//!
//! A browser is slower than the judge, and has less stack and memory. A failure that may come of that
//! is shown with its case, but as beyond the page and not as a verdict.

use super::drawing::drawing;
use super::executor::{InWorker, Refusal};
use super::{Answer, Host};
use crate::messages::{Message, message};
use crate::model::{Case, Record};
use crate::stress::account::Limits;
use crate::stress::drivers::Remarks;
use crate::stress::{Failure, Plan, Progress, Report, Search, Verdict};
use serde::Deserialize;
use serde_json::{Value, json};
use std::cell::RefCell;
use std::collections::HashMap;
use std::time::Duration;

/// The memory at which the worker's drivers stop a solution.
const MEGABYTES: u64 = 1024;
/// Up to this N, no solution is slow enough for a slow browser to decide its verdict.
const LARGEST_SURE_TIMEOUT: usize = 12;

#[derive(Deserialize)]
pub struct Job {
    file: String,
    source: String,
    seed: u64,
    seconds: u32,
}

impl Job {
    pub fn run<C: Case>(&self, host: &mut dyn Host) -> Answer {
        let (host, remarks) = (&RefCell::new(host), &Remarks::default());
        let (file, source) = (self.file.as_str(), self.source.as_str());
        let mut executor = InWorker { host, file, source, remarks, doubts: HashMap::new() };
        let plan = Plan::<C>::new(self.seed, C::SIZES, Vec::new())?;
        let (mut passed, total, mut told) = (0, plan.default_length(), None);
        let search = Search::new(&plan).time_limit(Duration::from_secs(self.seconds.into()));
        let searched = search.run_with_progress(&mut executor, |step| {
            passed += u64::from(matches!(step, Progress::Passed(_)));
            let now = host.borrow().clock().as_millis() / 50;
            if told.replace((step, now)) != Some((step, now)) {
                let progress =
                    json!({"doing": step.words(), "share": passed as f64 / total as f64});
                host.borrow_mut().exchange(&progress.to_string());
            }
        });
        Ok(match searched {
            Ok(report) => self.report(&report, executor.doubts),
            Err(Refusal::Unfit(why)) => json!({"status": "unfit", "headline": why}),
            Err(Refusal::Beyond(why)) => json!({"status": "beyond", "headline": why}),
        })
    }

    /// For a case on which the solution ran out of time where no driver could stop it.
    pub fn stuck_on<C: Case>(&self, grids: &[Vec<Vec<i64>>]) -> Answer {
        let case = C::from_grids(grids)?;
        let doubt = doubt_of_speed(&case);
        let mut report = failed(Verdict::Timeout, message!("page-stuck"), doubt);
        let record = Record::from_oracle(case);
        let actual = message!("actual-timeout", seconds = self.seconds);
        report["lines"] = json!([
            message!("report-expected", expected = record.expected),
            message!("report-actual", actual),
        ]);
        report["failing"] = json!([message!("report-fails-here"), drawing(&record)]);
        Ok(report)
    }

    fn report<C: Case>(&self, report: &Report<C>, mut doubts: HashMap<C, Message>) -> Value {
        let (name, cases, seed) = (self.file.as_str(), report.cases(), self.seed);
        let mut fields = match &report.failure {
            Some(failure) => {
                let case = &failure.record.case;
                let of_speed = doubt_of_speed(case).filter(|_| failure.verdict == Verdict::Timeout);
                let doubt = doubts.remove(case).or(of_speed);
                let fields = failed(failure.verdict, failure.headline(name, seed), doubt);
                self.with_evidence(fields, failure)
            }
            None => json!({
                "status": "pass",
                "verdict": Verdict::Pass.to_string(),
                "headline": message!("report-pass", name, cases, seed),
                "stages": Value::from_iter(report.stages.iter().map(|(it, count)| json!([it.to_string(), count]))),
            }),
        };
        let warnings =
            report.warnings.iter().map(|it| message!("report-warning", text = it.to_string()));
        fields["warnings"] = json!(Vec::from_iter(warnings));
        fields
    }

    fn with_evidence<C: Case>(&self, mut fields: Value, failure: &Failure<C>) -> Value {
        let why = &failure.explanation;
        let marked = why.place.as_ref().map(|it| it.lines()).or(failure.run.line.map(|it| it..=it));
        let limits = Limits { seconds: self.seconds.into(), megabytes: MEGABYTES };
        // The page stops a growing list long before that limit.
        let skipped = if failure.verdict == Verdict::Memory { 2 } else { 0 };
        fields["lines"] = json!(failure.account(limits)[skipped..]);
        fields["marked"] = json!(marked.map(|lines| [*lines.start(), *lines.end()]));
        fields["output"] = json!(failure.run.output);
        fields["failing"] = json!([message!("report-fails-here"), drawing(&failure.record)]);
        fields["contrast"] = json!(why.contrast.as_ref().map(|it| {
            (message!("report-contrast-title", answer = it.record.expected), drawing(&it.record))
        }));
        fields
    }
}

fn doubt_of_speed<C: Case>(case: &C) -> Option<Message> {
    (case.size() > LARGEST_SURE_TIMEOUT).then(|| message!("page-doubt-speed"))
}

fn failed(verdict: Verdict, headline: Message, doubt: Option<Message>) -> Value {
    match doubt {
        Some(doubt) => json!({"status": "beyond", "headline": doubt}),
        None => json!({"status": "fail", "verdict": verdict.to_string(), "headline": headline}),
    }
}
