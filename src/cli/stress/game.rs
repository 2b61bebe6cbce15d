//! One of the two games as the subject of `gen stress`.

use super::Args;
use super::subject::Subject;
use crate::cli::input::{read_argument, read_cases};
use crate::games::generate::settings::sizes;
use crate::games::model::{Case, Record};
use crate::games::read::read;
use crate::messages::message;
use crate::native::corpus::save;
use crate::stress::drivers::Signature;
use crate::stress::{Failure, Plan};
use anyhow::ensure;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

pub struct Game<C: Case> {
    plan: Plan<C>,
    seed: u64,
    sizes: RangeInclusive<usize>,
    given: Option<u64>,
}

impl<C: Case> Game<C> {
    pub fn new(args: &Args, seed: u64) -> anyhow::Result<Self> {
        ensure!(args.against.is_none(), message!("against-needs-file"));
        let sizes = sizes::<C>(args.n.as_deref())?;
        let given = args.case.as_deref().map(|text| read_argument("--case", text));
        let mut own = given.transpose()?.unwrap_or_default();
        if args.corpus.is_some() {
            let tally = read_cases(args.corpus.as_slice(), |found| {
                own.push(found.case);
                Ok(())
            })?;
            ensure!(tally.invalid == 0, message!("flag-corpus-invalid"));
        }
        let given = args.case.as_ref().map(|_| own.len() as u64);
        Ok(Self { plan: Plan::new(seed, sizes.clone(), own)?, seed, sizes, given })
    }
}

impl<C: Case> Subject for Game<C> {
    type Case = C;
    type Plan = Plan<C>;

    fn word(&self) -> String {
        C::PROBLEM.into()
    }

    fn plan(&self) -> &Plan<C> {
        &self.plan
    }

    fn given(&self) -> Option<u64> {
        self.given
    }

    fn plan_of(&self, text: &[u8]) -> Option<Plan<C>> {
        let case = read::<C>(text).next()?.ok().filter(|case| self.sizes.contains(&case.size()))?;
        Plan::new(self.seed, C::SIZES, vec![case]).ok()
    }

    fn while_planning<T>(&self, work: impl FnOnce() -> T) -> T {
        std::thread::scope(|scope| {
            if self.given.is_none() {
                // If no thread can be had, the cases are made when they are needed.
                let _ =
                    std::thread::Builder::new().spawn_scoped(scope, || self.plan.default_length());
            }
            work()
        })
    }

    fn signature(&self) -> Signature {
        Signature::of::<C>()
    }

    fn record(&self, record: &Record<C>) -> String {
        record.to_string()
    }

    fn origin(&self, record: &Record<C>) -> Option<String> {
        record.command()
    }

    fn drawing(&self, failure: &Failure<C>) -> String {
        failure.drawing(true)
    }

    fn is_large(&self, failure: &Failure<C>) -> bool {
        failure.is_too_large_to_draw()
    }

    fn save(&self, folder: &Path, record: &Record<C>, solution: &str) -> anyhow::Result<PathBuf> {
        save(folder, &record.case, &message!("purpose-solution", solution))
    }
}
