//! What has been learnt about a solution while it ran. All sessions share it.
//!
//! Every solution starts as the judge would run it, but without its trial calls. Where that turns out
//! not to suit it, the setup changes for the rest of the run, and the report warns of the difference.

use crate::messages::{Message, message};
use crate::stress::Warning;
use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// What a driver runs a solution with, beyond the usual.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Setup {
    pub has_big_stack: bool,
    pub runs_trial_calls: bool,
}

#[derive(Default)]
pub struct Remarks(Mutex<Known>);

#[derive(Default)]
pub struct Known {
    pub setup: Setup,
    /// Whether one case has been seen to change the result of a later one in the same process.
    pub carries_state: bool,
    pub has_trial_calls: bool,
    /// Which of several classes is called.
    pub class_note: Option<Message>,
    unneeded_lines: BTreeSet<u32>,
    trial_lines: BTreeSet<u32>,
    return_type: Option<String>,
    dialect: Option<String>,
}

impl Remarks {
    pub fn known(&self) -> MutexGuard<'_, Known> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes a driver's note.
    pub fn note(&self, kind: &str, line: Option<u32>, text: &str) {
        let mut known = self.known();
        match (kind, text.split_once(' ')) {
            ("trial-calls", _) => known.has_trial_calls = true,
            ("trial-block", _) => known.trial_lines.extend(line),
            ("import", _) => known.unneeded_lines.extend(line),
            ("return-type", _) => known.return_type = Some(text.into()),
            ("dialect", _) => known.dialect = Some(text.into()),
            ("class", Some((count, class))) => {
                known.class_note = Some(message!("note-class", count, class));
            }
            _ => {}
        }
    }

    pub(super) fn warnings(&self) -> Vec<Warning> {
        let known = self.known();
        let lines = |set: &BTreeSet<u32>| (!set.is_empty()).then(|| set.iter().copied().collect());
        let all = [
            known.setup.has_big_stack.then_some(Warning::Stack),
            known.return_type.clone().map(Warning::ReturnType),
            known.dialect.clone().map(Warning::Dialect),
            lines(&known.unneeded_lines).map(Warning::Import),
            lines(&known.trial_lines).map(Warning::TrialLines),
        ];
        all.into_iter().flatten().collect()
    }
}
