//! Which problem a pasted solution is for.

use super::SharedHost;
use super::executor::{InWorker, Refusal, Role};
use crate::programmers::recognise::{Candidate, Recognition, Showing, recognise};
use crate::search::Code;
use crate::search::drivers::Declared;
use crate::search::drivers::c_macros::cpp_name;
use anyhow::Result;

/// Pasted code has no path, so only its parameters and its answers can tell.
pub fn problem_of(all: &[Candidate], code: &Code, host: &SharedHost<'_>) -> Result<Recognition> {
    // A build in C++ takes seconds. So once one has told the types, only the problems that they fit are tried.
    let mut declared: Option<Declared> = None;
    let mut showing = |candidate: &&Candidate| {
        let signature = candidate.problem.signature();
        if declared.as_ref().is_some_and(|it| it.misfit(&code.file, &signature, cpp_name).is_some())
        {
            return Ok(Showing::Nothing);
        }
        let mut executor = InWorker::new(host, Role::Solution, code, signature);
        let showing = candidate.showing(&mut executor);
        declared = declared.take().or(executor.declared);
        // Code that does not compile is no solution of any.
        showing.or_else(|error| match error.downcast_ref() {
            Some(Refusal::Unfit(_, _, Some(_line))) => Err(error),
            _ => Ok(Showing::Nothing),
        })
    };
    recognise(all, &[], &code.structure, &mut |some| some.iter().map(&mut showing).collect())
}
