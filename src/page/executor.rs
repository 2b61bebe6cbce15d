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
use super::drawing::numbers;
use crate::messages::{Message, SHARED, message};
use crate::model::{Case, Record};
use crate::stress::drivers::{Remarks, Reply, Setup, run_fairly, warnings};
use crate::stress::{Executor, Outcome, Run, RunOptions, Warning};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::collections::HashMap;
use std::time::Duration;

/// Why a solution could not be run at all.
pub enum Refusal {
    /// The judge could not run it either.
    Unfit(Message),
    /// Only the page cannot.
    Beyond(Message),
}

pub struct InWorker<'a, 'host, C> {
    pub host: &'a RefCell<&'host mut dyn Host>,
    pub file: &'a str,
    pub source: &'a str,
    pub remarks: &'a Remarks,
    /// For each case that was run in detail, why a failure on it may be the browser's.
    pub doubts: HashMap<C, Message>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Call {
    grids: Vec<Vec<Vec<u8>>>,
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

impl<C: Case> InWorker<'_, '_, C> {
    fn run_with(&mut self, setup: Setup, case: &C, options: RunOptions) -> Result<Run, Refusal> {
        let call = Call {
            grids: numbers(case),
            milliseconds: options.time_limit.as_secs_f64() * 1000.0,
            is_detailed: options.is_detailed,
            is_sampled: options.is_sampled,
            runs_trial_calls: setup.runs_trial_calls,
        };
        let sent =
            self.host.borrow_mut().exchange(&serde_json::to_string(&call).unwrap_or_default());
        let Returned { replies, output } = serde_json::from_str(&sent).unwrap_or_default();
        let mut samples = Vec::new();
        for line in replies {
            let reply = Reply::parse(&line).map_err(Refusal::Beyond)?;
            match (reply.kind.as_str(), reply.kind.strip_prefix("note-")) {
                (_, Some(kind)) => self.remarks.note(kind, reply.line, &reply.text),
                ("sample", _) => samples.push(reply.stack()),
                ("doubt", _) => {
                    let doubt = Message::new(&SHARED, format!("page-doubt-{}", reply.text));
                    self.doubts.extend(options.is_detailed.then(|| (case.clone(), doubt)));
                }
                (kind, _) => {
                    let outcome =
                        reply.outcome().or((kind == "timeout").then_some(Outcome::Timeout));
                    let outcome = outcome.ok_or_else(|| self.refusal(&reply, &output))?;
                    return Ok(Run { outcome, time: reply.cpu, line: reply.line, output, samples });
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
        let (problem, parameters) = (Message::new(C::MESSAGES, "title"), C::GRID_NAMES.join(", "));
        Refusal::Unfit(match reply.wrong_arity() {
            Some(count) => message!("page-wrong-parameters", count, problem, parameters),
            None => reply.refusal(self.file, printed),
        })
    }
}

impl<C: Case> Executor<C> for InWorker<'_, '_, C> {
    type Error = Refusal;

    fn run(&mut self, case: &C, options: RunOptions) -> Result<Run, Refusal> {
        run_fairly(self.remarks, options, |setup, options| self.run_with(setup, case, options))
    }

    fn warnings(
        &mut self,
        passed: &[Record<C>],
        options: RunOptions,
    ) -> Result<Vec<Warning>, Refusal> {
        let mut found = warnings(self.remarks, passed, |setup, case| {
            self.run_with(setup, case, options).ok().map(|run| run.outcome)
        });
        // These would speak of the page's stack and packages, which say nothing of the judge's.
        found.retain(|it| !matches!(it, Warning::Stack | Warning::Import(_)));
        Ok(found)
    }

    fn source(&self) -> Option<&str> {
        Some(self.source)
    }

    fn clock(&self) -> Duration {
        self.host.borrow().clock()
    }
}
