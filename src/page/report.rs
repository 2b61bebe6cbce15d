//! What a search has found, as the page shows it.
//!
//! A browser is slower than the judge, and has less stack and memory. A failure that may come of that
//! is shown with its case, but as beyond the page and not as a verdict.

use super::drawing::Drawing;
use super::executor::{Doubt, Refusal, Role};
use super::stress::{Found, Running, Subject};
use crate::messages::{Message, message};
use crate::stress::source::Input;
use crate::stress::summary::{Cases, Limits};
use crate::stress::{Failure, Verdict};
use serde::Serialize;

/// The memory at which the worker's drivers stop a solution.
const MEGABYTES: u64 = 1024;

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
    pub(super) status: Status,
    pub(super) is_timeout: bool,
    pub(super) headline: String,
    /// That the case which failed last time now passes.
    pub(super) fixed: Option<String>,
    pub(super) verdict: Option<String>,
    pub(super) lines: Vec<String>,
    pub(super) warnings: Vec<String>,
    /// Each one's name and its number of cases.
    pub(super) stages: Vec<(String, u64)>,
    /// Where to look: the editor, the first line and the last.
    pub(super) marked: Option<(Role, u32, u32)>,
    pub(super) output: String,
    /// The arguments of the failing case, as a job can give them again.
    pub(super) case: Option<String>,
    pub(super) evidence: Option<Evidence>,
}

/// The failing case, to look at.
#[derive(Serialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Evidence {
    /// Each drawing has its caption.
    Grids { failing: Box<(String, Drawing)>, contrast: Option<Box<(String, Drawing)>> },
    /// The boxes are the judge's, each with its name.
    Values { text: String, boxes: Vec<(String, String)> },
}

impl Report {
    fn of(status: Status, headline: &Message) -> Self {
        Self { status, headline: headline.to_string(), ..Self::default() }
    }

    /// Fails where the fault is in the request.
    pub fn of_refusal(refusal: Refusal) -> Result<Self, String> {
        match refusal {
            Refusal::Unfit(why, role, line) => {
                let marked = line.map(|line| (role, line, line));
                Ok(Self { marked, ..Self::of(Status::Unfit, &why) })
            }
            Refusal::Beyond(why) => Ok(Self::of(Status::Beyond, &why)),
            Refusal::Case(why) => Err(why),
        }
    }

    pub fn of_failure(
        verdict: Verdict,
        headline: Message,
        doubt: Option<Doubt>,
        lines: &[Message],
    ) -> Self {
        let lines = lines.iter().map(Message::to_string).collect();
        match doubt {
            Some(doubt) => Self { lines, ..Self::of(Status::Beyond, &doubt.words()) },
            None => Self {
                lines,
                is_timeout: verdict == Verdict::Timeout,
                verdict: Some(verdict.to_string()),
                ..Self::of(Status::Fail, &headline)
            },
        }
    }
}

impl<S: Subject> Running<'_, '_, S> {
    pub fn report(&self, found: &Found<S>, remarks: Vec<Message>, cases: Cases) -> Report {
        let headline = found.headline(&self.job.solution.file, self.job.seed, cases);
        let warnings =
            found.warnings.iter().map(|it| message!("report-warning", text = it.to_string()));
        let warnings = remarks.into_iter().chain(warnings).map(|it| it.to_string()).collect();
        if let Some(failure) = &found.failure {
            let report = self.failure(failure, headline);
            // A failure that may be the browser's has no verdict.
            let verdict = report.verdict.is_some().then(|| found.verdict_in_words());
            return Report { warnings, verdict, ..report };
        }
        if found.doubt.is_some() {
            return Report { warnings, ..Report::of(Status::Beyond, &headline) };
        }
        Report {
            verdict: Some(Verdict::Pass.to_string()),
            stages: found.stages.iter().map(|(stage, count)| (stage.to_string(), *count)).collect(),
            warnings,
            ..Report::of(Status::Pass, &headline)
        }
    }

    fn failure(&self, failure: &Failure<S::Case>, headline: Message) -> Report {
        let Failure { verdict, record, run, explanation, .. } = failure;
        let mut doubts = self.executor.doubts_about(&record.case);
        doubts.extend((*verdict == Verdict::Timeout).then_some(Doubt::Speed));
        doubts.extend(failure.rival().and(self.subject.doubt_about_rival()));
        let doubt = doubts.into_iter().find(|&it| !self.subject.rules_out(it, &record.case));

        let mut lines = failure.reasons();
        // The page stops a growing list long before the limit that these would name.
        if *verdict != Verdict::Memory {
            let limits = Limits { seconds: self.job.seconds.into(), megabytes: MEGABYTES };
            lines.extend(failure.answers(limits));
        }
        lines.extend(failure.about_the_case());
        let place = explanation.place.as_ref().map(|place| place.lines().into_inner());
        let place = place.or(run.line.map(|line| (line, line)));
        Report {
            marked: place.map(|(first, last)| (Role::Solution, first, last)),
            output: run.output.clone(),
            case: Some(record.case.arguments().join("\n")),
            evidence: Some(self.subject.evidence(failure)),
            ..Report::of_failure(*verdict, headline, doubt, &lines)
        }
    }
}
