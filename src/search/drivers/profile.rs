//! What a solution has turned out to need, and running it accordingly.
//!
//! Every solution starts as the judge would run it, but without its trial calls. A crash may then be of our
//! own making: the stack may be smaller than the judge's, or a trial call may have been needed. So a crash is
//! tried again without each of those before it counts. What helps stays on. A larger stack gets a warning, and
//! the search runs the skipped calls before it passes a file.

use super::{Declared, Note};
use crate::problem::{Outcome, Run};
use crate::search::{Capabilities, RunOptions, Warning};
use std::collections::BTreeSet;

/// What a driver runs a solution with, beyond the usual.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Setup {
    pub has_big_stack: bool,
    pub runs_trial_calls: bool,
}

/// All that a driver has said about one run.
pub struct Response {
    pub run: Run,
    pub notes: Vec<Note>,
}

#[derive(Clone)]
pub struct Profile {
    capabilities: Capabilities,
    setup: Setup,
    /// Whether one case has been seen to change the result of a later one in the same process.
    pub carries_state: bool,
    pub notes: BTreeSet<Note>,
}

impl Profile {
    pub fn new(capabilities: Capabilities) -> Self {
        Self { capabilities, setup: Setup::default(), carries_state: false, notes: BTreeSet::new() }
    }

    pub fn give_big_stack(&mut self) {
        self.setup.has_big_stack = true;
    }

    pub fn run_trial_calls(&mut self) {
        self.setup.runs_trial_calls = true;
    }

    /// Adds what another thread has learnt about the same solution.
    pub fn merge(&mut self, other: &Self) {
        self.setup.has_big_stack |= other.setup.has_big_stack;
        self.setup.runs_trial_calls |= other.setup.runs_trial_calls;
        self.carries_state |= other.carries_state;
        self.notes.extend(other.notes.iter().cloned());
    }

    pub fn skips_trial_calls(&self) -> bool {
        self.notes.contains(&Note::TrialCalls) && !self.setup.runs_trial_calls
    }

    /// `None` before the first run, and in a language without types.
    pub fn declared(&self) -> Option<&Declared> {
        self.notes.iter().find_map(Note::declared)
    }

    /// Runs one case through `call`, more than once if it crashes.
    pub fn run<E>(
        &mut self,
        options: RunOptions,
        call: impl FnMut(Setup, RunOptions) -> Result<Response, E>,
    ) -> Result<Run, E> {
        let run = self.run_until_fair(options, call)?;
        Ok(Run { declared: self.declared().and_then(|it| Some(it.result?.scalar)), ..run })
    }

    fn run_until_fair<E>(
        &mut self,
        mut options: RunOptions,
        mut call: impl FnMut(Setup, RunOptions) -> Result<Response, E>,
    ) -> Result<Run, E> {
        options.is_isolated |= self.carries_state;
        let runs_trial_calls = self.setup.runs_trial_calls || options.is_as_written;
        let usual = Setup { runs_trial_calls, ..self.setup };
        let Response { mut run, notes } = call(usual, options)?;
        self.notes.extend(notes);
        if options.is_hasty {
            return Ok(run);
        }

        // A crash may come of earlier cases in the process. Only one that repeats alone shows a need.
        let was_alone = options.is_isolated || !self.capabilities.isolation;
        let mut run_alone =
            |setup| Ok(call(setup, RunOptions { is_isolated: true, ..options })?.run);
        if run.outcome.may_be_stack_overflow()
            && self.capabilities.larger_stack
            && !usual.has_big_stack
        {
            let retry = run_alone(Setup { has_big_stack: true, ..usual })?;
            if retry.outcome.has_returned()
                && (was_alone || run_alone(usual)?.outcome.may_be_stack_overflow())
            {
                self.setup.has_big_stack = true;
            }
            // A recursion that eats all memory on a big stack is still an endless one.
            if retry.outcome != Outcome::OutOfMemory {
                run = retry;
            }
        }
        if matches!(run.outcome, Outcome::Crash(_)) && self.skips_trial_calls() && !runs_trial_calls
        {
            let retry = run_alone(Setup { runs_trial_calls: true, ..usual })?;
            if retry.outcome.has_returned() && !run_alone(usual)?.outcome.has_returned() {
                self.setup.runs_trial_calls = true;
                run = retry;
            }
        }
        Ok(run)
    }

    /// In what the runs have differed from the judge's.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        let mut imports = Vec::new();
        let mut type_hints = Vec::new();
        if self.setup.has_big_stack {
            warnings.push(Warning::Stack);
        }
        for note in self.notes.iter().cloned() {
            match note {
                Note::ReturnType(name) => warnings.push(Warning::ReturnType(name)),
                Note::Dialect(flags) => warnings.push(Warning::Dialect(flags)),
                Note::Import(line) => imports.push(line),
                Note::TypeHint(line) => type_hints.push(line),
                Note::TrialCalls | Note::Declared(_) | Note::Class { .. } => {}
            }
        }
        if !imports.is_empty() {
            warnings.push(Warning::Import(imports));
        }
        if !type_hints.is_empty() {
            warnings.push(Warning::TypeHint(type_hints));
        }
        warnings
    }
}
