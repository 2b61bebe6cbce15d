//! Why the judge may reject a solution that passes here.
//!
//! All that is known of the judge is second-hand. So where it may be stricter than we are, a solution
//! gets a warning. What is sure to fail under its language's own defaults is a failure instead.

use crate::messages::{listed, message};
use std::fmt;
use std::time::Duration;

/// Something that passes here, and may not on the judge. `Display` says what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Warning {
    /// It overflows the default stack, and was given a bigger one.
    Stack,
    /// It returns a whole number of this type, which is no plain integer.
    ReturnType(String),
    /// Its trial calls are slow, so only so many cases were run with them.
    TrialCallsSlow(usize),
    /// These lines try the solution out, and were left out.
    TrialLines(Vec<u32>),
    /// These lines need something that only the judge may have, and were left out.
    Import(Vec<u32>),
    /// It builds only with these flags.
    Dialect(String),
    /// g++ builds it, and clang says this.
    OnlyGcc(String),
    /// A case took so long, which is over half of the limit.
    Slow(Duration),
    /// It is C that only older compilers take, and a current one says this.
    OnlyOldC(String),
    /// It has failed, and uses `long`, which has 32 bits here and 64 on the judge.
    NarrowLong,
    /// Type hints on these lines have names that are never imported.
    TypeHint(Vec<u32>),
    /// This line overflows on a case without an answer, and that was not seen to change the solution's.
    Overflow(u32),
}

impl Warning {
    /// Its group, as JSON names it.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Stack => "stack",
            Self::ReturnType(_) => "return-type",
            Self::TrialCallsSlow(_) | Self::TrialLines(_) => "trial-call",
            Self::Import(_) | Self::TypeHint(_) => "import",
            Self::Dialect(_) | Self::OnlyGcc(_) | Self::OnlyOldC(_) | Self::NarrowLong => {
                "compiler"
            }
            Self::Slow(..) => "slow",
            Self::Overflow(_) => "overflow",
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::Stack => message!("warning-stack"),
            Self::ReturnType(name) => message!("warning-return-type", name),
            Self::TrialCallsSlow(count) => message!("warning-trial-calls-slow", count = *count),
            Self::TrialLines(lines) => message!("warning-trial-lines", lines = listed(lines)),
            Self::Import(lines) => message!("warning-import", lines = listed(lines)),
            Self::TypeHint(lines) => message!("warning-type-hint", lines = listed(lines)),
            Self::Dialect(flags) => message!("warning-dialect", flags),
            Self::OnlyGcc(error) => message!("warning-only-gcc", error),
            Self::OnlyOldC(error) => message!("warning-only-old-c", error),
            Self::Overflow(line) => message!("warning-overflow", line = *line),
            Self::NarrowLong => message!("warning-narrow-long"),
            Self::Slow(time) => message!("warning-slow", seconds = *time),
        };
        text.fmt(out)
    }
}
