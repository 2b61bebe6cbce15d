//! The executor that has the page's worker run each case.
//!
//! The worker's drivers send the [replies](Reply) of the command line's, and two more:
//!
//! | kind | means |
//! | --- | --- |
//! | `doubt` | If this run fails, the browser may be the cause. The text names a [`Doubt`]. |
//! | `beyond` | The page cannot run this solution. The text names a `page-beyond-` entry, and then a detail. |

use super::SharedHost;
use crate::games::AnyGame;
use crate::messages::{Message, SHARED, message};
use crate::problem::TestCase;
use crate::problem::{Run, Signature};
use crate::search::drivers::c_macros::cpp_name;
use crate::search::drivers::{
    Declared, EarlyReplies, Misfit, Profile, Reply, Response, Setup, c_macros, request,
};
use crate::search::{Capabilities, Code, Executor, RunOptions, Warning};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::time::Duration;

/// Which of the page's editors a text is from.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Role {
    Solution,
    Problem,
    /// The solution to compare with.
    Other,
}

/// Why a search could not be made.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    /// The judge could not run the code either. A compiler's error has a line.
    #[error("{0}")]
    Unfit(Message, Role, Option<u32>),
    /// Only the page cannot.
    #[error("{0}")]
    Beyond(Message),
    /// The case that the user gave cannot be used.
    #[error("{0}")]
    Case(Message),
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
    Capabilities { larger_stack: false, isolation: false, samples: true, time_factor: 1 };

pub struct InWorker<'a, 'host> {
    host: &'a SharedHost<'host>,
    role: Role,
    code: &'a Code,
    signature: Signature,
    profile: Profile,
    /// Those of the last run, and of each case that was run in detail.
    pub last_doubts: Vec<Doubt>,
    doubts: HashMap<TestCase, Vec<Doubt>>,
    /// The solution's types, even if the problem cannot call it with those.
    pub declared: Option<Declared>,
    /// Hears of each confirming run.
    pub witness: &'a dyn Fn(&TestCase, &Run, Vec<Doubt>),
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

impl<'a, 'host> InWorker<'a, 'host> {
    pub fn new(
        host: &'a SharedHost<'host>,
        role: Role,
        code: &'a Code,
        signature: Signature,
    ) -> Self {
        let profile = Profile::new(CAPABILITIES);
        Self {
            host,
            role,
            code,
            signature,
            profile,
            last_doubts: Vec::new(),
            doubts: HashMap::new(),
            declared: None,
            witness: &|_, _, _| {},
        }
    }

    pub fn doubts_about(&self, case: &TestCase) -> Vec<Doubt> {
        self.doubts.get(case).cloned().unwrap_or_default()
    }

    fn call(
        &mut self,
        case: &TestCase,
        setup: Setup,
        options: RunOptions,
    ) -> Result<Response, Refusal> {
        let call = RunRequest {
            role: self.role,
            request: request(case),
            parameters: self.signature.names.len(),
            macros: c_macros::for_cpp(&self.signature),
            milliseconds: options.time_limit.as_secs_f64() * 1000.0,
            is_detailed: options.is_detailed,
            is_sampled: options.is_sampled,
            runs_trial_calls: setup.runs_trial_calls,
        };
        let sent =
            self.host.borrow_mut().exchange(&serde_json::to_string(&call).unwrap_or_default());
        let Returned { replies, output } = serde_json::from_str(&sent).unwrap_or_default();
        let mut early_replies = EarlyReplies::default();
        self.last_doubts.clear();
        for line in replies {
            let reply = Reply::parse(&line).map_err(Refusal::Beyond)?;
            self.declared = reply.declared().or(self.declared.take());
            if let Some(misfit) = reply.misfit(&self.code.file, &self.signature, cpp_name) {
                return Err(Refusal::Unfit(self.in_words(misfit), self.role, None));
            }
            match reply.kind.as_str() {
                // What the page lacks says nothing about the judge's packages.
                "note-import" => {}
                _ if early_replies.take(&reply) => {}
                "doubt" => {
                    self.last_doubts.extend(serde_json::from_value::<Doubt>(reply.text.into()))
                }
                _ => {
                    let outcome = reply.outcome().ok_or_else(|| self.refusal(&reply, &output))?;
                    if options.is_detailed {
                        self.doubts.entry(case.clone()).or_default().extend(&self.last_doubts);
                    }
                    return Ok(early_replies.added_to(Run { output, ..reply.run(outcome) }));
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
        match (misfit, self.signature.game.and_then(AnyGame::named)) {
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

impl Executor for InWorker<'_, '_> {
    fn run(&mut self, case: &TestCase, options: RunOptions) -> anyhow::Result<Run> {
        let mut profile = self.profile.clone();
        let run = profile.run(options, |setup, options| self.call(case, setup, options))?;
        self.profile = profile;
        let checked = self
            .profile
            .declared()
            .map(|it| it.check(&self.code.file, &self.signature, cpp_name, case));
        checked.transpose().map_err(|why| Refusal::Unfit(why, self.role, None))?;
        if options.is_detailed && options.is_isolated {
            (self.witness)(case, &run, self.doubts_about(case));
        }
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

    fn code(&self) -> Option<&Code> {
        Some(self.code)
    }

    fn clock(&self) -> Duration {
        self.host.borrow().clock()
    }
}
