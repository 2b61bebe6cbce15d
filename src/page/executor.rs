//! The executor that has the page's worker run each case.
//!
//! The worker's drivers send the [replies](Reply) of the command line's, and three more:
//!
//! | kind | means |
//! | --- | --- |
//! | `timeout` | The driver has stopped the solution at its time limit. |
//! | `doubt` | If this run fails, the browser may be the cause. The text names a `page-doubt-` entry. |
//! | `beyond` | The page cannot run this solution. The text names a `page-beyond-` entry, and then a detail. |

use super::Host;
use crate::messages::{Message, SHARED, message};
use crate::model::{Case, Record};
use crate::stress::drivers::{Asides, Profile, Reply, Response, Setup, request};
use crate::stress::{Capabilities, Executor, Outcome, Run, RunOptions, Warning, is_tiny};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::collections::HashMap;
use std::time::Duration;

/// Why a solution could not be run at all.
pub enum Refusal {
    /// The judge could not run it either. A compiler's error has a line.
    Unfit(Message, Option<u32>),
    /// Only the page cannot.
    Beyond(Message),
}

/// A worker has one stack, and runs every case in the same runtime. So the page confirms a failure itself, in a
/// new worker.
pub const CAPABILITIES: Capabilities =
    Capabilities { larger_stack: false, isolation: false, samples: true };

pub struct InWorker<'a, 'host, C> {
    pub worker: Worker<'a, 'host, C>,
    pub source: &'a str,
    pub profile: Profile,
}

pub struct Worker<'a, 'host, C> {
    pub host: &'a RefCell<&'host mut dyn Host>,
    pub file: &'a str,
    /// For each case that was run in detail, why a failure on it may be the browser's.
    pub doubts: HashMap<C, Message>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Call {
    /// As the drivers of the command line get it.
    request: String,
    parameters: usize,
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

impl<C: Case> Worker<'_, '_, C> {
    fn call(&mut self, case: &C, setup: Setup, options: RunOptions) -> Result<Response, Refusal> {
        let call = Call {
            request: request(case),
            parameters: C::GRID_NAMES.len(),
            milliseconds: options.time_limit.as_secs_f64() * 1000.0,
            is_detailed: options.is_detailed,
            is_sampled: options.is_sampled,
            runs_trial_calls: setup.runs_trial_calls,
        };
        let sent =
            self.host.borrow_mut().exchange(&serde_json::to_string(&call).unwrap_or_default());
        let Returned { replies, output } = serde_json::from_str(&sent).unwrap_or_default();
        let mut asides = Asides::default();
        for line in replies {
            let reply = Reply::parse(&line).map_err(Refusal::Beyond)?;
            match reply.kind.as_str() {
                // What the page lacks says nothing about the judge's packages.
                "note-import" => {}
                _ if asides.take(&reply) => {}
                "doubt" => {
                    // No right solution needs much stack or memory for a tiny case.
                    let is_about_room = matches!(reply.text.as_str(), "stack" | "memory");
                    if options.is_detailed && !(is_about_room && is_tiny(case)) {
                        let doubt = Message::new(&SHARED, format!("page-doubt-{}", reply.text));
                        self.doubts.insert(case.clone(), doubt);
                    }
                }
                kind => {
                    let outcome =
                        if kind == "timeout" { Some(Outcome::Timeout) } else { reply.outcome() };
                    let outcome = outcome.ok_or_else(|| self.refusal(&reply, &output))?;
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
        let problem = Message::new(C::MESSAGES, "title");
        let parameters = C::GRID_NAMES.join(", ");
        let why = match reply.wrong_arity() {
            Some(count) => message!("page-wrong-parameters", count, problem, parameters),
            None => reply.refusal(self.file, printed),
        };
        Refusal::Unfit(why, reply.line())
    }
}

impl<C: Case> Executor<C> for InWorker<'_, '_, C> {
    type Error = Refusal;

    fn run(&mut self, case: &C, options: RunOptions) -> Result<Run, Refusal> {
        self.profile.run(options, |setup, options| self.worker.call(case, setup, options))
    }

    fn warnings(
        &mut self,
        passed: &[Record<C>],
        options: RunOptions,
    ) -> Result<Vec<Warning>, Refusal> {
        let of_trial_calls = self.profile.trial_call_warning(passed, |setup, case: &C| {
            Some(self.worker.call(case, setup, options).ok()?.run.outcome)
        });
        Ok(of_trial_calls.into_iter().chain(self.profile.warnings()).collect())
    }

    fn capabilities(&self) -> Capabilities {
        CAPABILITIES
    }

    fn source(&self) -> Option<&str> {
        Some(self.source)
    }

    fn clock(&self) -> Duration {
        self.worker.host.borrow().clock()
    }
}
