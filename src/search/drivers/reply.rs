//! The lines that a driver sends. Numbers that it does not know are 0.
//!
//! ```text
//! KIND MICROSECONDS PEAK_KILOBYTES LINES TEXT
//! ```
//!
//! LINES are lines of the user's file, with commas between them. Those of a stack have the innermost first.
//!
//! Any number of these may come at any time:
//!
//! | kind | means |
//! | --- | --- |
//! | `note-trial-calls` | The file calls `solution` itself, and the driver can skip that or run it. |
//! | `note-import` | The line needs something that only the judge may have, and was left out. |
//! | `note-type-hint` | A type hint on the line has a name that is never imported. |
//! | `note-return-type` | The text is the type of an answer that is no plain integer. |
//! | `note-dialect` | The text is the flags without which the file does not build. |
//! | `note-declared` | The text is the types that `solution` has, as [`Declared::parse`] reads them. |
//! | `note-class` | The text is how many classes the driver could call, and which it does. |
//! | `variables` | The text is what the variables of the line that has crashed held. |
//! | `overflow` | The first line has overflowed, in a build that checks that. The text is an [`Overflow`]'s kind and operation. |
//! | `sample` | The lines are those on the stack just now. |
//!
//! One of these ends the start, and one each case. A `!` after the kind asks for a new process.
//!
//! | kind | means |
//! | --- | --- |
//! | `ready` | The driver has started. |
//! | `value` | The text is what `solution` returned, in JSON. |
//! | `other` | It returned something that JSON cannot hold. The text shows it. |
//! | `crash-CAUSE` | The text is what it threw, or the signal that stopped it. [`Cause::named`] has the causes. |
//! | `exit` | The text is the code with which it ended its process. |
//! | `timeout` | The driver has stopped the solution at its time limit. |
//! | `memory` | An allocation failed. |
//! | `broken` | The file cannot be loaded, and the driver has printed why. |
//! | `no-solution` | The file has no such function. |
//! | `arity` | The text is the number of parameters that `solution` has instead. |
//! | `no-constructor` | The text is a class that cannot be made without arguments. |
//! | `private` | The class `Solution` has that function, but no other class may call it. |
//! | `ragged`, `nul` | The case has rows of different lengths, or a NUL, which the solution's types cannot hold. |
//! | `no-process` | The system refused to start a process for the case. |

use super::{Declared, Misfit, Response};
use crate::messages::{Message, message};
use crate::problem::{Cause, Crash, Outcome, Overflow, Run, Signature, Spelling};
use std::time::Duration;

/// Something that a driver has noticed about a file. The table above says what each means.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Note {
    TrialCalls,
    Import(u32),
    TypeHint(u32),
    ReturnType(String),
    Dialect(String),
    Declared(Declared),
    Class { count: String, name: String },
}

impl Note {
    pub fn declared(&self) -> Option<&Declared> {
        if let Self::Declared(it) = self { Some(it) } else { None }
    }
}

pub struct Reply {
    pub kind: String,
    pub wants_new_process: bool,
    pub cpu: Duration,
    /// In bytes.
    pub peak: u64,
    lines: Vec<u32>,
    pub text: String,
}

/// What a driver has said during one run, before its last reply.
#[derive(Default)]
pub struct EarlyReplies {
    pub notes: Vec<Note>,
    pub samples: Vec<Vec<u32>>,
    values: Option<String>,
    overflows: Vec<Overflow>,
}

impl EarlyReplies {
    /// Keeps the reply if it is one of those that may come at any time, and says whether it is.
    pub fn take(&mut self, reply: &Reply) -> bool {
        match reply.kind.as_str() {
            "sample" => self.samples.push(reply.lines.clone()),
            "overflow" => {
                let (kind, operation) = reply.text.split_once(' ').unwrap_or((&reply.text, ""));
                let is_new = |&line: &u32| self.overflows.iter().all(|it| it.line != line);
                let overflow =
                    |line| Overflow { line, kind: kind.into(), operation: operation.into() };
                self.overflows.extend(reply.line().filter(is_new).map(overflow));
            }
            "variables" => self.values = Some(reply.text.clone()),
            kind if kind.starts_with("note-") => self.notes.extend(reply.note()),
            _ => return false,
        }
        true
    }

    pub fn declared(&self) -> Option<&Declared> {
        self.notes.iter().find_map(Note::declared)
    }

    pub fn added_to(self, run: Run) -> Response {
        Response {
            run: Run {
                samples: self.samples,
                values: self.values,
                overflows: self.overflows,
                ..run
            },
            notes: self.notes,
        }
    }
}

impl Reply {
    pub fn parse(line: &str) -> Result<Self, Message> {
        Self::fields(line).ok_or_else(|| message!("driver-garbled", reply = format!("{line:?}")))
    }

    fn fields(line: &str) -> Option<Self> {
        let mut fields = line.splitn(5, ' ');
        let kind = fields.next()?;
        let mut number = || fields.next()?.parse::<u64>().ok();
        let cpu = Duration::from_micros(number()?);
        let peak = number()?.saturating_mul(1024);
        let mut lines: Vec<u32> =
            fields.next()?.split(',').filter_map(|it| it.parse().ok()).collect();
        lines.retain(|&line| line > 0);
        Some(Self {
            kind: kind.trim_end_matches('!').into(),
            wants_new_process: kind.ends_with('!'),
            cpu,
            peak,
            lines,
            text: fields.next().unwrap_or_default().into(),
        })
    }

    pub fn line(&self) -> Option<u32> {
        self.lines.first().copied()
    }

    /// `None` if the reply is no note, or a note that lacks its line.
    fn note(&self) -> Option<Note> {
        let text = self.text.clone();
        Some(match self.kind.as_str() {
            "note-trial-calls" => Note::TrialCalls,
            "note-import" => Note::Import(self.line()?),
            "note-type-hint" => Note::TypeHint(self.line()?),
            "note-return-type" => Note::ReturnType(text),
            "note-dialect" => Note::Dialect(text),
            "note-declared" => Note::Declared(self.declared()?),
            "note-class" => {
                let (count, name) = text.split_once(' ')?;
                Note::Class { count: count.into(), name: name.into() }
            }
            _ => return None,
        })
    }

    pub fn declared(&self) -> Option<Declared> {
        if self.kind == "note-declared" { Declared::parse(&self.text) } else { None }
    }

    /// The run that ends with this reply.
    pub fn run(&self, outcome: Outcome) -> Run {
        let mut calls =
            if matches!(outcome, Outcome::Crash(_)) { self.lines.clone() } else { Vec::new() };
        // A comprehension, a lambda or a recursion comes through one line many times.
        calls.dedup();
        Run { time: self.cpu, line: self.line(), calls, ..outcome.into() }
    }

    /// `None` unless the reply says that the problem cannot call the solution.
    pub fn misfit(&self, file: &str, problem: &Signature, spell: Spelling) -> Option<Misfit> {
        match self.kind.as_str() {
            "arity" => self.text.parse().ok().map(Misfit::Arity),
            "no-solution" => Some(Misfit::NoSolution),
            _ => self.declared()?.misfit(file, problem, spell),
        }
    }

    /// Why else the solution cannot be called, given what its driver has printed.
    pub fn refusal(&self, file: &str, printed: &str) -> Message {
        match self.kind.as_str() {
            "no-constructor" => message!("driver-no-constructor", file, class = &self.text),
            "private" => message!("driver-private", file),
            "ragged" => message!("driver-ragged", file),
            "nul" => message!("driver-nul", file),
            "no-process" => message!("cannot-start-process"),
            _ => message!("driver-broken", file, printed = printed.trim_end()),
        }
    }

    /// `None` if the reply says that the solution could not be called.
    pub fn outcome(&self) -> Option<Outcome> {
        let text = self.text.as_str();
        Some(match self.kind.as_str() {
            "value" => Outcome::of_json(text).unwrap_or_else(|| Outcome::NoValue(text.into())),
            "other" => Outcome::NoValue(text.into()),
            "exit" => Outcome::Crash(Crash::new(Cause::Exit(text.parse().ok()?), "")),
            "timeout" => Outcome::Timeout,
            "memory" => Outcome::OutOfMemory,
            other => Outcome::Crash(Crash::new(Cause::named(other.strip_prefix("crash-")?), text)),
        })
    }
}
