//! A problem file as the subject of `gen stress`.

use super::Args;
use super::subject::Subject;
use crate::cli::problem_file::read_calls;
use crate::corpus::manifest::{self, sha256};
use crate::messages::escape::{escape_controls, printable_path};
use crate::messages::{Message, message};
use crate::native::files::{LARGEST_IN_CORPUS, read_at_most, write_file};
use crate::native::problem_file::{Checked, FilePlan, Patience, Problem};
use crate::native::shell_word;
use crate::native::solution::Runner;
use crate::stress::call::Call;
use crate::stress::drivers::{Kind, Scalar, Signature};
use crate::stress::source::{Answered, Input};
use crate::stress::{Failure, Progress, Report, Search, Verdict};
use anyhow::{Context, bail, ensure};
use serde_json::Value;
use std::path::{Path, PathBuf};

/// A case whose arguments take more characters than this goes to a file.
const LONGEST_SHOWN: usize = 1000;
/// If one case in so many has no answer, the reference is slow on small cases too.
const MANY_UNANSWERED: u64 = 10;

pub struct File<'a, 'references> {
    path: PathBuf,
    against: Option<PathBuf>,
    plan: FilePlan<'a, 'references>,
    seed: u64,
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
            let text = read_at_most(text.as_ref(), LARGEST_IN_CORPUS)
                .unwrap_or_else(|_| text.clone().into());
            let Ok([case]) = <[_; 1]>::try_from(problem.read(&text).context("--case")?) else {
                bail!(message!("flag-one-case", flag = "--case"));
            };
            let case = case.context(message!("flag-invalid", flag = "--case"))?;
            let patience = if case.expected.is_some() { Patience::Little } else { Patience::Full };
            own.push(answered(problem, case, patience)?);
        }
        if args.corpus.is_some() {
            let invalid = read_calls(problem, args.corpus.as_slice(), |_, call| {
                own.push(answered(problem, call, Patience::Little)?);
                Ok(())
            })?;
            ensure!(invalid == 0, message!("flag-corpus-invalid"));
        }
        Ok(Self {
            path: path.into(),
            against: args.against.clone(),
            plan: FilePlan::new(problem, seed, own),
            seed,
        })
    }
}

/// The answer that came with a case counts only if no reference has one.
fn answered(problem: &Problem<'_>, call: Call, patience: Patience) -> anyhow::Result<Call> {
    let answered = problem.answered(call.clone(), patience)?;
    Ok(if answered.expected.is_some() { answered } else { call })
}

impl<'a, 'references> Subject for File<'a, 'references> {
    type Case = Call;
    type Plan = FilePlan<'a, 'references>;

    const RETURNS_ANY_VALUE: bool = true;

    fn word(&self) -> String {
        let against =
            self.against.as_deref().map(|path| format!(" --against={}", shell_word(path)));
        shell_word(&self.path) + &against.unwrap_or_default()
    }

    fn identity(&self) -> String {
        format!("{:?}", self.path.canonicalize())
    }

    fn parameters(&self) -> Vec<String> {
        self.plan.problem.parameters.clone()
    }

    fn plan(&self) -> &FilePlan<'a, 'references> {
        &self.plan
    }

    fn plan_of(&self, text: &[u8]) -> Option<FilePlan<'a, 'references>> {
        let problem = self.plan.problem;
        let call = problem.read(text).ok()?.pop()?.ok()?;
        Some(FilePlan::new(
            problem,
            self.seed,
            vec![answered(problem, call, Patience::Little).ok()?],
        ))
    }

    fn signature(&self, solution: Option<&Path>) -> anyhow::Result<(Signature, Option<String>)> {
        self.plan.problem.signature(solution)
    }

    fn search(
        &self,
        search: Search<'_, Call, FilePlan<'a, 'references>>,
        runner: &mut Runner<'_>,
        declared: Option<(&Signature, &str)>,
        progress: impl FnMut(Progress),
    ) -> anyhow::Result<Report<Call>> {
        search.run_with_progress(&mut Checked { runner, plan: search.source(), declared }, progress)
    }

    fn advice(&self, solution: &str, count: usize) -> Message {
        message!("problem-parameters", solution, count, parameters = self.parameters().join(", "))
    }

    fn record(&self, record: &Answered<Call>) -> String {
        record.case.record(&self.plan.problem.name)
    }

    /// Each argument by name, with integer grids as grids.
    fn drawing(&self, failure: &Failure<Call>) -> String {
        let case = &failure.record.case;
        if self.is_large(failure) {
            return format!("{}\n", message!("report-call-too-large", size = case.size()));
        }
        let mut text = String::new();
        for ((name, literal), kind) in
            self.parameters().iter().zip(case.arguments()).zip(case.kinds.iter())
        {
            let is_of_integers = matches!(kind, Kind::Of(Scalar::Int | Scalar::Long, 2));
            let rows: Vec<Vec<Value>> = serde_json::from_str(&literal).unwrap_or_default();
            if is_of_integers && rows.len() > 1 && rows.iter().all(|row| row.len() == rows[0].len())
            {
                let width = rows.iter().flatten().map(|it| it.to_string().len()).max().unwrap_or(0);
                text += &format!("{name}:\n");
                for (number, row) in rows.iter().enumerate() {
                    let cells: String =
                        row.iter().map(|it| format!(" {:>width$}", it.to_string())).collect();
                    text += &format!("{number:>4}|{cells}\n");
                }
            } else {
                text += &format!("{name}: {}\n", escape_controls(&literal));
            }
        }
        text
    }

    fn is_large(&self, failure: &Failure<Call>) -> bool {
        let arguments: usize = failure.record.case.arguments().iter().map(String::len).sum();
        arguments.max(failure.record.expected.to_string().len()) > LONGEST_SHOWN
    }

    fn rival(&self, failure: &Failure<Call>) -> Option<String> {
        let is_disputed = failure.verdict == Verdict::WrongAnswer
            && self.plan.problem.is_answered_by_other(&failure.record.case);
        self.against.as_deref().filter(|_| is_disputed).map(printable_path)
    }

    fn remarks(&self, report: &Report<Call>) -> (Vec<Message>, Vec<(&'static str, Value)>) {
        let unanswered = report.coverage.unanswered;
        let compared = report.cases() - unanswered;
        let mut remarks = Vec::new();
        if unanswered > 0 && report.failure.is_none() {
            remarks.push(message!(
                "report-unanswered",
                compared,
                unanswered,
                size = report.coverage.largest_compared
            ));
        }
        if unanswered * MANY_UNANSWERED > report.cases()
            && report.failure.is_none()
            && self.against.is_none()
        {
            remarks.push(message!("report-faster-reference"));
        }
        if let (Some(path), Some(failure)) = (&self.against, self.plan.problem.other_failure.take())
        {
            remarks.push(message!("note", name = printable_path(path), remark = failure));
        }
        (remarks, vec![("compared", compared.into()), ("unanswered", unanswered.into())])
    }

    fn save(&self, folder: &Path, record: &Answered<Call>, _: &str) -> anyhow::Result<PathBuf> {
        ensure!(
            !folder.join(manifest::FILE).exists(),
            message!("problem-save-in-corpus", path = folder)
        );
        let text = self.record(record) + "\n";
        let file = folder.join(format!("own-{}.json", &sha256(&text)[..10]));
        write_file(&file, text.as_bytes())?;
        Ok(file)
    }
}
