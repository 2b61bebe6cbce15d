//! A problem file as the subject of the page's search.

use super::SharedHost;
use super::executor::{Code, Doubt, InWorker, Refusal, Role};
use super::report::{Evidence, Report};
use super::stress::{Found, Job, Running, Subject};
use crate::messages::{Message, message};
use crate::problem_file::{FilePlan, Generator, Link, Patience, Received, Reference};
use crate::stress::call::Call;
use crate::stress::source::Input;
use crate::stress::{Executor, Failure, is_tiny};
use serde::Deserialize;
use serde_json::{Value, json};
use std::cell::Cell;
use std::collections::VecDeque;

type Problem<'a> = crate::problem_file::Problem<'a, Refusal>;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OwnProblem {
    problem: Code,
    other: Option<Code>,
}

impl OwnProblem {
    pub fn search(&self, job: &Job, host: &SharedHost<'_>) -> Result<Report, Refusal> {
        let other_doubt = &Cell::new(None);
        let link =
            ToWorker { host, unsent: Some(Value::Null), replies: VecDeque::new(), death: None };
        let Code { file, source } = &self.problem;
        let generator = Generator::start(file.clone(), source.clone(), link)?;
        let other = self.other.as_ref().map(|it| (&*it.file, &*it.source));
        let mut problem = Problem::new(generator, other.unwrap_or_default())?;

        let reference = |problem: &Problem<'_>, role, code| {
            let executor = InWorker::new(host, role, code, problem.signature());
            as_reference(&code.file, job, executor, other_doubt)
        };
        if problem.has_solution() {
            let own = reference(&problem, Role::Problem, &self.problem);
            problem = problem.with_own(own)?;
        }
        if let Some(code) = &self.other {
            let other = reference(&problem, Role::Other, code);
            problem = problem.with_other(other)?;
        }
        if !problem.has_reference() {
            return Err(message!("page-no-reference").into());
        }
        let executor = InWorker::new(host, Role::Solution, &job.solution, problem.signature());
        Running { job, host, subject: Opened { problem: &problem, other_doubt }, executor }.run()
    }
}

/// It notes in `doubt` if the size of a word may change its answers.
fn as_reference<'a>(
    name: &str,
    job: &Job,
    mut executor: InWorker<'a, '_, Call>,
    doubt: &'a Cell<Option<Doubt>>,
) -> Reference<'a, Refusal> {
    Reference::new(name.into(), job.time_limit(), move |call, options| {
        let run = executor.run(call, options)?;
        if executor.last_doubts().contains(&Doubt::Word) {
            doubt.set(Some(Doubt::Word));
        }
        Ok(run)
    })
}

/// The worker runs a request to its end, and then gives all its replies.
struct ToWorker<'a, 'host> {
    host: &'a SharedHost<'host>,
    /// The first request is null, and loads the file.
    unsent: Option<Value>,
    replies: VecDeque<String>,
    death: Option<String>,
}

impl Link<Refusal> for ToWorker<'_, '_> {
    fn send(&mut self, request: String) {
        self.unsent = Some(request.into());
    }

    fn receive(&mut self, more: &mut dyn FnMut(usize) -> String) -> Result<Received, Refusal> {
        if let Some(request) = self.unsent.take() {
            let sent =
                self.host.borrow_mut().generate(&json!({"generate": request}).to_string(), more);
            (self.replies, self.death) = serde_json::from_str(&sent).unwrap_or_default();
        }
        match self.replies.pop_front() {
            Some(reply) => Ok(Received::Reply(reply)),
            None => {
                let detail = self.death.take().unwrap_or_default();
                Err(Refusal::Beyond(message!("page-beyond-runtime", detail)))
            }
        }
    }
}

struct Opened<'a, 'references> {
    problem: &'a Problem<'references>,
    other_doubt: &'a Cell<Option<Doubt>>,
}

impl<'a, 'references> Subject for Opened<'a, 'references> {
    type Case = Call;
    type Plan = FilePlan<'a, 'references, Refusal>;

    fn plan(&self, seed: u64, text: Option<&str>) -> Result<Self::Plan, Refusal> {
        let Some(text) = text else {
            return Ok(FilePlan::new(self.problem, seed, Vec::new()));
        };
        let refuse = |why: Message| Refusal::Case(why.to_string());
        let cases = self.problem.read(text.as_bytes()).map_err(|refusal| match refusal {
            Refusal::Unfit(why, _, None) => refuse(why),
            other => other,
        })?;
        let [case] = <[_; 1]>::try_from(cases).map_err(|_| refuse(message!("page-one-case")))?;
        let case = self.problem.answered_or_as_given(case.map_err(refuse)?, Patience::Full)?;
        Ok(FilePlan::new(self.problem, seed, vec![case]))
    }

    fn evidence(&self, failure: &Failure<Call>) -> Evidence {
        let case = &failure.record.case;
        let arguments = self.problem.parameters.iter().cloned().zip(case.arguments());
        let answer = case.expected.as_ref().filter(|_| case.rival.is_none());
        let answer = answer.map(|it| ("return".into(), it.to_string()));
        Evidence::Values {
            text: self.problem.drawing(failure),
            boxes: arguments.chain(answer).collect(),
        }
    }

    fn rules_out(&self, doubt: Doubt, case: &Call) -> bool {
        doubt != Doubt::Word && is_tiny(case)
    }

    fn doubt_about_rival(&self) -> Option<Doubt> {
        self.other_doubt.get()
    }

    fn conclude(
        &self,
        plan: &Self::Plan,
        found: &mut Found<Self>,
    ) -> Result<Vec<Message>, Refusal> {
        plan.conclude(found, message!("page-faster-reference"))
    }
}
