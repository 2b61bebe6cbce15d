//! The executor that runs a solution on a problem file's cases, unless the fault would not be its own.

use super::FilePlan;
use super::types::name_of;
use crate::messages::{Message, message};
use crate::stress::call::Call;
use crate::stress::drivers::Signature;
use crate::stress::source::Answered;
use crate::stress::{Capabilities, Executor, Run, RunOptions, Trial, Warning};
use std::ops::ControlFlow;
use std::time::Duration;

pub struct Checked<'a, 'references, R: Executor<Call>> {
    pub runner: &'a mut R,
    pub plan: &'a FilePlan<'a, 'references, R::Error>,
    /// The solution's types and its own words for them, if it declares any.
    pub declared: Option<(&'a Signature, &'a str)>,
}

/// Fails if the problem file has, or if the solution could not be given this case.
fn check<E: From<Message>>(
    plan: &FilePlan<'_, '_, E>,
    declared: Option<(&Signature, &str)>,
    call: &Call,
) -> Result<(), E> {
    if let Some(error) = plan.error.take() {
        return Err(error);
    }
    let Some((signature, declared)) = declared else { return Ok(()) };
    let arguments = plan.problem.parameters.iter().zip(call.kinds.iter());
    for ((name, &kind), &of) in arguments.zip(&signature.parameters) {
        if !kind.fits(of) {
            let (name, needed, case) = (name.as_str(), name_of(kind), call.in_short());
            return Err(message!("problem-does-not-fit", name, needed, declared, case).into());
        }
    }
    Ok(())
}

impl<R: Executor<Call, Error: From<Message>>> Executor<Call> for Checked<'_, '_, R> {
    type Error = R::Error;

    fn run(&mut self, case: &Call, options: RunOptions) -> Result<Run, R::Error> {
        check(self.plan, self.declared, case)?;
        self.runner.run(case, options)
    }

    fn run_each(
        &mut self,
        records: impl Iterator<Item = Answered<Call>>,
        options: RunOptions,
        mut take: impl FnMut(Trial<Call>) -> ControlFlow<()>,
    ) -> Result<(), R::Error> {
        let mut checked = Ok(());
        let records = records.take_while(|record| {
            checked = check(self.plan, self.declared, &record.case);
            checked.is_ok()
        });
        let mut is_stopped = false;
        self.runner.run_each(records, options, |trial| {
            let flow = take(trial);
            is_stopped = flow.is_break();
            flow
        })?;
        // The runner takes cases ahead. A mistake in one that it never reached shows when that is made again.
        if is_stopped { Ok(()) } else { checked }
    }

    fn blames_reuse(
        &mut self,
        failed: &Trial<Call>,
        options: RunOptions,
    ) -> Result<bool, R::Error> {
        self.runner.blames_reuse(failed, options)
    }

    /// This is the search's last call, so it passes on what has gone wrong since the last run.
    fn warnings(
        &mut self,
        passed: &[Answered<Call>],
        options: RunOptions,
    ) -> Result<Vec<Warning>, R::Error> {
        if let Some(error) = self.plan.error.take() {
            return Err(error);
        }
        let mut warnings = self.runner.warnings(passed, options)?;
        if self.plan.problem.types.has_float_result() {
            warnings.retain(|warning| !matches!(warning, Warning::ReturnType(_)));
        }
        Ok(warnings)
    }

    fn capabilities(&self) -> Capabilities {
        self.runner.capabilities()
    }

    fn source(&self) -> Option<&str> {
        self.runner.source()
    }

    fn clock(&self) -> Duration {
        self.runner.clock()
    }
}
