//! A problem file as the subject of the page's search.

use super::SharedHost;
use super::executor::{Code, Doubt, InWorker, Interface, Refusal, Role};
use super::report::{Evidence, Report};
use super::stress::{Job, Running, Subject};
use crate::messages::{Message, message};
use crate::problem_file::{
    Checked, Declarations, FilePlan, Generator, Link, Patience, Received, Reference, Typing,
};
use crate::stress::call::Call;
use crate::stress::drivers::Signature;
use crate::stress::source::Input;
use crate::stress::{self, Executor, Failure, Outcome, Progress, Search, is_tiny};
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
        let others = self.other.as_ref().map(declarations).unwrap_or_default();
        let mut problem = Problem::new(generator, &others)?;

        let in_worker = |problem: &Problem<'_>, role, code, signature| {
            let interface =
                Interface { game: None, parameters: problem.parameters.clone(), signature };
            InWorker::new(host, role, code, interface)
        };
        if problem.has_solution() {
            let (signature, _) = signature_of(&problem, Role::Problem, &self.problem)?;
            let own = in_worker(&problem, Role::Problem, &self.problem, signature);
            problem = problem.with_own(reference("solution()", job, own, other_doubt))?;
        }
        if let Some(code) = &self.other {
            let (signature, _) = signature_of(&problem, Role::Other, code)?;
            let other = in_worker(&problem, Role::Other, code, signature);
            problem = problem.with_other(reference(&code.file, job, other, other_doubt))?;
        }
        if !problem.has_reference() {
            return Err(message!("page-no-reference").into());
        }
        problem.check_answers()?;
        let (signature, declared) = signature_of(&problem, Role::Solution, &job.solution)?;
        let executor = in_worker(&problem, Role::Solution, &job.solution, signature.clone());
        let subject =
            Opened { problem: &problem, seed: job.seed, signature, declared, other_doubt };
        Running { job, host, subject, executor }.run()
    }
}

fn signature_of(
    problem: &Problem<'_>,
    role: Role,
    code: &Code,
) -> Result<(Signature, Option<String>), Refusal> {
    problem.signature(&declarations(code)).map_err(|why| Refusal::about(role, why))
}

fn declarations(code: &Code) -> Declarations {
    let typing = if code.file.ends_with(".cpp") { Typing::Cpp } else { Typing::None };
    Declarations::read(code.file.clone(), &code.source, typing)
}

/// It notes in `doubt` if the size of a word may change its answers.
fn reference<'a>(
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
        // A reference that overflows the browser's stack has no mistake, only no answer.
        let is_too_deep = executor.last_doubts().contains(&Doubt::Stack);
        Ok(if is_too_deep { Outcome::OutOfMemory.into() } else { run })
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
    seed: u64,
    /// The solution's types, and its own words for them if it declares any.
    signature: Signature,
    declared: Option<String>,
    other_doubt: &'a Cell<Option<Doubt>>,
}

impl<'a, 'references> Subject for Opened<'a, 'references> {
    type Case = Call;
    type Plan = FilePlan<'a, 'references, Refusal>;

    fn plan(&self, text: Option<&str>) -> Result<Self::Plan, Refusal> {
        let Some(text) = text else {
            return Ok(FilePlan::new(self.problem, self.seed, Vec::new()));
        };
        let refuse = |why: Message| Refusal::Case(why.to_string());
        let cases = self.problem.read(text.as_bytes()).map_err(|refusal| match refusal {
            Refusal::Unfit(why, _, None) => refuse(why),
            other => other,
        })?;
        let [case] = <[_; 1]>::try_from(cases).map_err(|_| refuse(message!("page-one-case")))?;
        let case = self.problem.answered_or_as_given(case.map_err(refuse)?, Patience::Full)?;
        Ok(FilePlan::new(self.problem, self.seed, vec![case]))
    }

    fn search(
        &self,
        search: Search<'_, Call, Self::Plan>,
        runner: &mut InWorker<'_, '_, Call>,
        progress: impl FnMut(Progress),
    ) -> Result<stress::Report<Call>, Refusal> {
        let declared = self.declared.as_deref().map(|text| (&self.signature, text));
        search.run_with_progress(&mut Checked { runner, plan: search.source(), declared }, progress)
    }

    fn evidence(&self, failure: &Failure<Call>) -> Evidence {
        let case = &failure.record.case;
        let arguments = self.problem.parameters.iter().cloned().zip(case.arguments());
        let answer = case
            .expected
            .as_ref()
            .filter(|_| !case.is_disputable)
            .map(|it| ("return".into(), it.to_string()));
        Evidence::Values {
            text: self.problem.drawing(failure),
            boxes: arguments.chain(answer).collect(),
        }
    }

    fn rules_out(&self, doubt: Doubt, case: &Call) -> bool {
        doubt != Doubt::Word && is_tiny(case)
    }

    fn rival(&self, failure: &Failure<Call>) -> Option<(String, Option<Doubt>)> {
        Some((self.problem.rival(failure)?, self.other_doubt.get()))
    }

    fn remarks(&self, report: &stress::Report<Call>) -> Vec<Message> {
        self.problem.take_remarks(report, message!("page-faster-reference"))
    }
}
