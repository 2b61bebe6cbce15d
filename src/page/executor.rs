//! The executor that has the page's worker run each case.
//!
//! The worker's drivers send the [replies](Reply) of the command line's, and two more:
//!
//! | kind | means |
//! | --- | --- |
//! | `doubt` | If this run fails, the browser may be the cause. The text names a [`Doubt`]. |
//! | `beyond` | The page cannot run this solution. The text names a `page-beyond-` entry, and then a detail. |

use super::SharedHost;
use crate::games::AnyProblem;
use crate::messages::{Message, SHARED, message};
use crate::stress::drivers::{
    Asides, Misfit, Profile, Reply, Response, Setup, Signature, c_macros, request,
};
use crate::stress::source::Input;
use crate::stress::{Capabilities, Executor, Run, RunOptions, Warning};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::time::Duration;

/// Which of the page's editors a text is from.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Role {
    Solution,
    Problem,
    /// The solution to compare with.
    Other,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Code {
    pub file: String,
    pub source: String,
}

/// Why a search could not be made.
pub enum Refusal {
    /// The judge could not run the code either. A compiler's error has a line.
    Unfit(Message, Role, Option<u32>),
    /// Only the page cannot.
    Beyond(Message),
    /// The case that the user gave cannot be used.
    Case(String),
}

impl Refusal {
    /// The message may name a line of that editor.
    pub fn about(role: Role, why: Message) -> Self {
        let line = why.number("line").filter(|&line| line > 0);
        Self::Unfit(why, role, line.map(|line| line as u32))
    }
}

/// A mistake in a problem file.
impl From<Message> for Refusal {
    fn from(why: Message) -> Self {
        Self::about(Role::Problem, why)
    }
}

/// Why a failure may be the browser's.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Doubt {
    Stack,
    Memory,
    Speed,
    Word,
}

impl Doubt {
    pub fn words(self) -> Message {
        match self {
            Self::Stack => message!("page-doubt-stack"),
            Self::Memory => message!("page-doubt-memory"),
            Self::Speed => message!("page-doubt-speed"),
            Self::Word => message!("page-doubt-word"),
        }
    }
}

/// A worker has one stack, and runs every case in the same runtime. So the page confirms a failure itself, in a
/// new worker.
const CAPABILITIES: Capabilities =
    Capabilities { larger_stack: false, isolation: false, samples: true, patience: 1 };

pub struct InWorker<'a, 'host, C> {
    worker: Worker<'a, 'host, C>,
    profile: Profile,
}

struct Worker<'a, 'host, C> {
    host: &'a SharedHost<'host>,
    role: Role,
    code: &'a Code,
    signature: Signature,
    macros: String,
    /// Those of the last run, and of each case that was run in detail.
    last_doubts: Vec<Doubt>,
    doubts: HashMap<C, Vec<Doubt>>,
}

impl<'a, 'host, C: Input> InWorker<'a, 'host, C> {
    pub fn new(
        host: &'a SharedHost<'host>,
        role: Role,
        code: &'a Code,
        signature: Signature,
    ) -> Self {
        let macros = c_macros::for_cpp(&signature);
        let doubts = HashMap::new();
        let worker =
            Worker { host, role, code, signature, macros, last_doubts: Vec::new(), doubts };
        Self { worker, profile: Profile::new(CAPABILITIES) }
    }

    pub fn last_doubts(&self) -> &[Doubt] {
        &self.worker.last_doubts
    }

    pub fn doubts_about(&self, case: &C) -> Vec<Doubt> {
        self.worker.doubts.get(case).cloned().unwrap_or_default()
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunRequest {
    role: Role,
    /// As the drivers of the command line get it.
    request: String,
    parameters: usize,
    /// What a build in C++ needs to know of the types.
    macros: String,
    milliseconds: f64,
    is_detailed: bool,
    is_sampled: bool,
    runs_trial_calls: bool,
}

#[derive(Default, Deserialize)]
struct Returned {
    replies: Vec<String>,
    output: String,
}

impl<C: Input> Worker<'_, '_, C> {
    fn call(&mut self, case: &C, setup: Setup, options: RunOptions) -> Result<Response, Refusal> {
        let call = RunRequest {
            role: self.role,
            request: request(case),
            parameters: self.signature.names.len(),
            macros: self.macros.clone(),
            milliseconds: options.time_limit.as_secs_f64() * 1000.0,
            is_detailed: options.is_detailed,
            is_sampled: options.is_sampled,
            runs_trial_calls: setup.runs_trial_calls,
        };
        let sent =
            self.host.borrow_mut().exchange(&serde_json::to_string(&call).unwrap_or_default());
        let Returned { replies, output } = serde_json::from_str(&sent).unwrap_or_default();
        let mut asides = Asides::default();
        self.last_doubts.clear();
        for line in replies {
            let reply = Reply::parse(&line).map_err(Refusal::Beyond)?;
            if let Some(misfit) = reply.misfit(&self.code.file, &self.signature) {
                return Err(Refusal::Unfit(self.in_words(misfit), self.role, None));
            }
            match reply.kind.as_str() {
                // What the page lacks says nothing about the judge's packages.
                "note-import" => {}
                _ if asides.take(&reply) => {}
                "doubt" => {
                    self.last_doubts.extend(serde_json::from_value::<Doubt>(reply.text.into()))
                }
                _ => {
                    let outcome = reply.outcome().ok_or_else(|| self.refusal(&reply, &output))?;
                    if options.is_detailed {
                        self.doubts.entry(case.clone()).or_default().extend(&self.last_doubts);
                    }
                    return Ok(asides.added_to(Run { output, ..reply.run(outcome) }));
                }
            }
        }
        Err(Refusal::Beyond(message!("driver-garbled", reply = sent)))
    }

    fn refusal(&self, reply: &Reply, printed: &str) -> Refusal {
        if reply.kind == "beyond" {
            let (reason, detail) = reply.text.split_once(' ').unwrap_or((&reply.text, ""));
            let why = Message::new(&SHARED, format!("page-beyond-{reason}"));
            return Refusal::Beyond(why.with("detail", detail));
        }
        Refusal::Unfit(reply.refusal(&self.code.file, printed), self.role, reply.line())
    }

    fn in_words(&self, misfit: Misfit) -> Message {
        let solution = self.code.file.as_str();
        let parameters = self.signature.names.join(", ");
        match (misfit, self.signature.game.and_then(AnyProblem::named)) {
            (Misfit::Arity(count), Some(game)) => {
                let problem = Message::new(game.messages, "title");
                message!("page-wrong-parameters", count, problem, parameters)
            }
            (Misfit::Arity(count), None) => {
                message!("problem-parameters", solution, count, parameters)
            }
            (Misfit::NoSolution, _) => {
                let signature = format!("solution({parameters})");
                message!("driver-no-solution", file = solution, signature)
            }
            (Misfit::Types(why), _) => why,
        }
    }
}

impl<C: Input> Executor<C> for InWorker<'_, '_, C> {
    type Error = Refusal;

    fn run(&mut self, case: &C, options: RunOptions) -> Result<Run, Refusal> {
        let run =
            self.profile.run(options, |setup, options| self.worker.call(case, setup, options))?;
        let Worker { code, signature, role, .. } = &self.worker;
        let checked = self.profile.declared().map(|it| it.check(&code.file, signature, case));
        checked.transpose().map_err(|why| Refusal::Unfit(why, *role, None))?;
        Ok(run)
    }

    fn skips_code(&self) -> bool {
        self.profile.skips_trial_calls()
    }

    fn stop_skipping(&mut self) {
        self.profile.run_trial_calls();
    }

    fn warnings(&self) -> Vec<Warning> {
        self.profile.warnings()
    }

    fn capabilities(&self) -> Capabilities {
        CAPABILITIES
    }

    fn source(&self) -> Option<&str> {
        Some(&self.worker.code.source)
    }

    fn clock(&self) -> Duration {
        self.worker.host.borrow().clock()
    }
}
