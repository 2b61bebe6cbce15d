//! What a run says about a solution.

use crate::runner::{Ending, Overrun};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Pass,
    WrongAnswer,
    Crash,
    Timeout,
    Memory,
    /// It failed once, and not again in a new process.
    Flaky,
}

impl Verdict {
    pub fn of(ending: &Ending, expected: u32) -> Self {
        match ending {
            Ending::Answer(answer) if *answer == i64::from(expected) => Self::Pass,
            Ending::Answer(_) | Ending::NotANumber(_) => Self::WrongAnswer,
            Ending::Crash { .. } => Self::Crash,
            Ending::Overrun(Overrun::Cpu | Overrun::WallClock) => Self::Timeout,
            Ending::Overrun(Overrun::Memory) => Self::Memory,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Pass => "pass",
            Self::WrongAnswer => "wrong answer",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Memory => "out of memory",
            Self::Flaky => "flaky",
        })
    }
}
