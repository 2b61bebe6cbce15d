//! A problem file as the subject of `gen stress`.

use super::Args;
use super::subject::Subject;
use crate::cli::input::file_or_text;
use crate::cli::problem_file::{read_calls, read_texts};
use crate::corpus::manifest::{self, sha256};
use crate::messages::{Message, message};
use crate::native::files::{LARGEST_IN_CORPUS, read_at_most, write_file};
use crate::native::problem_file::{Problem, name_of};
use crate::native::shell_word;
use crate::problem_file::{FilePlan, Patience, is_large};
use crate::stress::call::Call;
use crate::stress::drivers::Signature;
use crate::stress::source::Answered;
use crate::stress::{Failure, Report};
use anyhow::{Context, ensure};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The time for a reference to check an answer that is known already.
const CHECKING: Duration = Duration::from_secs(2);

type Plan<'a, 'references> = FilePlan<'a, 'references, anyhow::Error>;

pub struct File<'a, 'references> {
    path: PathBuf,
    against: Option<PathBuf>,
    plan: Plan<'a, 'references>,
    seed: u64,
    given: Option<u64>,
}

impl<'a, 'references> File<'a, 'references> {
    pub fn new(
        args: &Args,
        path: &Path,
        problem: &'a Problem<'references>,
        seed: u64,
    ) -> anyhow::Result<Self> {
        ensure!(problem.has_reference(), message!("problem-no-reference", path));
        let mut own = Vec::new();
        if let Some(text) = &args.case {
            for case in problem.read(&file_or_text(text)?).context("--case")? {
                let case = case.context(message!("flag-invalid", flag = "--case"))?;
                let patience = if case.expected.is_some() {
                    Patience::Fixed(CHECKING)
                } else {
                    Patience::Full
                };
                own.push(problem.answered_or_as_given(case, patience)?);
            }
            ensure!(!own.is_empty(), message!("flag-no-case", flag = "--case"));
        }
        let given = args.case.as_ref().map(|_| own.len() as u64);
        if args.corpus.is_some() {
            let invalid = read_calls(problem, read_texts(args.corpus.as_slice())?, |_, call| {
                own.push(problem.answered_or_as_given(call, Patience::Little)?);
                Ok(())
            })?;
            ensure!(invalid == 0, message!("flag-corpus-invalid"));
        }
        let plan = FilePlan::new(problem, seed, own);
        Ok(Self { path: path.into(), against: args.against.clone(), plan, seed, given })
    }
}

impl<'a, 'references> Subject for File<'a, 'references> {
    type Case = Call;
    type Plan = Plan<'a, 'references>;

    fn file(&self) -> Option<&Path> {
        Some(&self.path)
    }

    fn word(&self) -> String {
        let against =
            self.against.as_deref().map(|path| format!(" --against={}", shell_word(path)));
        shell_word(&self.path) + &against.unwrap_or_default()
    }

    fn identity(&self) -> String {
        // Once the file has changed, an old case may be none that it would make.
        let text = read_at_most(&self.path, LARGEST_IN_CORPUS).unwrap_or_default();
        format!("{:?} {}", self.path.canonicalize(), sha256(text))
    }

    fn plan(&self) -> &Plan<'a, 'references> {
        &self.plan
    }

    fn given(&self) -> Option<u64> {
        self.given
    }

    fn plan_of(&self, text: &[u8]) -> Option<Plan<'a, 'references>> {
        let problem = self.plan.problem;
        let call = problem.read(text).ok()?.pop()?.ok()?;
        let call = problem.answered_or_as_given(call, Patience::Fixed(CHECKING)).ok()?;
        Some(FilePlan::new(problem, self.seed, vec![call]))
    }

    fn signature(&self) -> Signature {
        self.plan.problem.signature()
    }

    fn record(&self, record: &Answered<Call>) -> String {
        record.case.record(&name_of(&self.path))
    }

    fn drawing(&self, failure: &Failure<Call>) -> String {
        self.plan.problem.drawing(failure)
    }

    fn is_large(&self, failure: &Failure<Call>) -> bool {
        is_large(failure)
    }

    fn conclude(
        &self,
        plan: &Self::Plan,
        report: &mut Report<Call>,
    ) -> anyhow::Result<Vec<Message>> {
        plan.conclude(report, message!("report-faster-reference"))
    }

    fn save(&self, folder: &Path, record: &Answered<Call>, _: &str) -> anyhow::Result<PathBuf> {
        let is_corpus = folder.join(manifest::FILE).exists();
        ensure!(!is_corpus, message!("problem-save-in-corpus", path = folder));
        let text = self.record(record) + "\n";
        let file = folder.join(format!("own-{}.json", &sha256(&text)[..10]));
        let is_edited =
            std::fs::read(&file).is_ok_and(|old| !old.is_empty() && old != text.as_bytes());
        ensure!(!is_edited, message!("problem-save-edited", path = &file));
        write_file(&file, text.as_bytes())?;
        Ok(file)
    }
}
