//! A game as the subject of the page's search.

use super::drawing::{Drawing, drawing, drawing_of};
use super::executor::{Doubt, InWorker, Refusal, Role};
use super::explore::only_case;
use super::report::{Evidence, Report};
use super::stress::{Job, Running, Subject};
use super::{Answer, SharedHost};
use crate::games::model::{Case, Record};
use crate::messages::message;
use crate::stress::drivers::Signature;
use crate::stress::source::Input;
use crate::stress::{Failure, Plan, Verdict, is_tiny};
use std::marker::PhantomData;

struct Game<C>(PhantomData<C>);

pub fn search<C: Case>(job: &Job, host: &SharedHost<'_>) -> Result<Report, Refusal> {
    let executor = InWorker::new(host, Role::Solution, &job.solution, Signature::of::<C>());
    Running { job, host, subject: Game::<C>(PhantomData), executor }.run()
}

impl<C: Case> Subject for Game<C> {
    type Case = C;
    type Plan = Plan<C>;

    fn plan(&self, seed: u64, text: Option<&str>) -> Result<Plan<C>, Refusal> {
        let plan = || -> Answer<_> {
            let own = text.map(only_case).transpose()?;
            Ok(Plan::new(seed, C::SIZES, Vec::from_iter(own))?)
        };
        plan().map_err(|error| Refusal::Case(error.to_string()))
    }

    fn evidence(&self, failure: &Failure<C>) -> Evidence {
        let contrast = failure.explanation.contrast.as_ref().map(|contrast| {
            let caption = message!("report-contrast-title", answer = contrast.record.expected);
            Box::new((caption.to_string(), drawing(&contrast.record)))
        });
        Evidence::Grids {
            failing: captioned(drawing_of(failure.picture(), &failure.record)),
            contrast,
        }
    }

    fn rules_out(&self, doubt: Doubt, case: &C) -> bool {
        match doubt {
            Doubt::Stack | Doubt::Memory => is_tiny(case),
            Doubt::Speed => is_sure_timeout(case),
            Doubt::Word => false,
        }
    }
}

/// Up to N = 12, no solution is slow enough for a slow browser to decide its verdict.
fn is_sure_timeout(case: &impl Case) -> bool {
    Case::size(case) <= 12
}

fn captioned(failing: Drawing) -> Box<(String, Drawing)> {
    Box::new((message!("report-fails-here").to_string(), failing))
}

/// For a request on which the solution ran out of time where no driver could stop it.
pub fn stuck_on<C: Case>(job: &Job, request: &str) -> Answer<Report> {
    let case = C::from_grids(&serde_json::from_str::<Vec<_>>(request)?)?;
    let doubt = (!is_sure_timeout(&case)).then_some(Doubt::Speed);
    let record = Record::from_oracle(case);
    let actual = message!("actual-timeout", seconds = job.seconds);
    let lines = [
        message!("report-expected", expected = record.expected),
        message!("report-actual", actual),
    ];
    Ok(Report {
        case: Some(record.case.arguments().join("\n")),
        evidence: Some(Evidence::Grids { failing: captioned(drawing(&record)), contrast: None }),
        ..Report::of_failure(Verdict::Timeout, message!("page-stuck"), doubt, &lines)
    })
}
