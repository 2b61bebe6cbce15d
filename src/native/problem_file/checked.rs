//! The executor that runs a solution on a problem file's cases, unless the fault would not be its own.

use super::FilePlan;
use super::types::name_of;
use crate::messages::message;
use crate::native::solution::Runner;
use crate::stress::call::Call;
use crate::stress::drivers::Signature;
use crate::stress::source::Answered;
use crate::stress::{Capabilities, Executor, Run, RunOptions, Trial, Warning};
use std::ops::ControlFlow;
use std::time::Duration;

pub struct Checked<'a, 'solution, 'references> {
    pub runner: &'a mut Runner<'solution>,
    pub plan: &'a FilePlan<'a, 'references>,
    /// The solution's types and its own words for them, if it declares any.
    pub declared: Option<(&'a Signature, &'a str)>,
}

/// Fails if the problem file has, or if the solution could not be given this case.
fn check(
    plan: &FilePlan<'_, '_>,
    declared: Option<(&Signature, &str)>,
    call: &Call,
) -> anyhow::Result<()> {
    if let Some(error) = plan.error.take() {
        return Err(error);
    }
    let Some((signature, declared)) = declared else { return Ok(()) };
    for ((name, kind), &of) in
        plan.problem.parameters.iter().zip(call.kinds.iter()).zip(&signature.parameters)
    {
        let (name, needed, case) = (name.as_str(), name_of(*kind), || call.in_short());
        anyhow::ensure!(
            kind.fits(of),
            message!("problem-does-not-fit", name, needed, declared, case = case())
        );
    }
    Ok(())
}

impl Executor<Call> for Checked<'_, '_, '_> {
    type Error = anyhow::Error;

    fn run(&mut self, case: &Call, options: RunOptions) -> anyhow::Result<Run> {
        check(self.plan, self.declared, case)?;
        self.runner.run(case, options)
    }

    fn run_each(
        &mut self,
        records: impl Iterator<Item = Answered<Call>>,
        options: RunOptions,
        take: impl FnMut(Trial<Call>) -> ControlFlow<()>,
    ) -> anyhow::Result<()> {
        let mut checked = Ok(());
        let records = records.take_while(|record| {
            checked = check(self.plan, self.declared, &record.case);
            checked.is_ok()
        });
        self.runner.run_each(records, options, take)?;
        checked
    }

    fn blames_reuse(&mut self, failed: &Trial<Call>, options: RunOptions) -> anyhow::Result<bool> {
        self.runner.blames_reuse(failed, options)
    }

    /// This is the search's last call, so it passes on what has gone wrong since the last run.
    fn warnings(
        &mut self,
        passed: &[Answered<Call>],
        options: RunOptions,
    ) -> anyhow::Result<Vec<Warning>> {
        check(self.plan, None, &Call::default())?;
        let mut warnings = self.runner.warnings(passed, options)?;
        if self.plan.problem.types.has_float_result() {
            warnings.retain(|warning| !matches!(warning, Warning::ReturnType(_)));
        }
        Ok(warnings)
    }

    fn capabilities(&self) -> Capabilities {
        Executor::<Call>::capabilities(self.runner)
    }

    fn source(&self) -> Option<&str> {
        Executor::<Call>::source(self.runner)
    }

    fn clock(&self) -> Duration {
        Executor::<Call>::clock(self.runner)
    }
}
