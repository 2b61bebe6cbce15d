//! One solution's way through `gen stress`: its build, its search, and the commands that repeat that.

use super::Args;
use super::last_failure::{LastFailure, Memory};
use super::subject::Subject;
use crate::cli::solution::pass_on_notes;
use crate::cli::{Status, note, progress};
use crate::corpus::manifest::sha256;
use crate::games::generate::settings::positions;
use crate::messages::escape::printable_path;
use crate::messages::{Message, message};
use crate::native::solution::{Runner, Solution};
use crate::native::{ReproCall, cache, repro, shell_word};
use crate::stress::drivers::{Declared, Signature, Type};
use crate::stress::source::{Answered, CaseSource, Input};
use crate::stress::{Failure, Progress, Report, Search, Selection, Stage, Verdict};
use anyhow::ensure;
use indicatif::ProgressBar;
use std::path::{Path, PathBuf};

/// A longer case is replayed by its place in the plan instead of by its literal.
const LONGEST_INLINE_CASE: usize = 400;

#[derive(Clone, Copy)]
pub enum Target<'a> {
    File(&'a Path),
    Command(&'a str),
}

pub struct Job<'a, S> {
    pub args: &'a Args,
    pub subject: &'a S,
    pub seed: u64,
    pub target: Target<'a>,
}

pub struct Finished<C: Input> {
    pub report: Report<C>,
    pub last_failure: Option<LastFailure>,
    pub remarks: Vec<Message>,
    declared: Option<Declared>,
}

impl<C: Input> Finished<C> {
    pub fn status(&self) -> Status {
        match self.report.verdict() {
            Verdict::Pass => Status::Fine,
            Verdict::Inconclusive => Status::Inconclusive,
            _ => Status::Finding,
        }
    }
}

impl<S: Subject> Job<'_, S> {
    pub fn name(&self) -> String {
        match self.target {
            Target::File(path) => printable_path(path),
            Target::Command(line) => printable_path(line.as_ref()),
        }
    }

    pub fn run(&self) -> anyhow::Result<Finished<S::Case>> {
        let bar = progress::bar(0);
        bar.set_message(message!("progress-building").to_string());
        let options = self.args.run.build_options(self.subject.signature());
        let built = self.subject.while_planning(|| match self.target {
            Target::File(path) => Solution::from_file(path, &options),
            Target::Command(line) => Solution::from_command(line, options.memory),
        });
        let (selection, count) = self.selection()?;
        bar.set_length(count);
        let solution = built?;
        let mut runner = self.args.run.runner(&solution)?;
        let finished = self.search(&mut runner, selection, &bar);
        drop(bar);
        pass_on_notes(&self.name(), &runner);
        finished
    }

    /// Which cases to run, and how many those are at most.
    fn selection(&self) -> anyhow::Result<(Selection, u64)> {
        let length = self.subject.given().unwrap_or_else(|| self.subject.plan().default_length());
        let (start, count) = match (self.args.start, self.args.count) {
            (None, Some(count)) => return Ok((Selection::Count(count), count)),
            (start, count) => (start.unwrap_or(0), count),
        };
        let most = length - 1;
        ensure!(count.is_some() || start <= most, message!("flag-start-without-count", most));
        let count = count.unwrap_or_else(|| length - start);
        Ok((Selection::Exactly(positions(start, count)?), count))
    }

    /// The case that failed last time has a search of its own, so that the plan keeps its numbers.
    fn search(
        &self,
        runner: &mut Runner<'_>,
        selection: Selection,
        bar: &ProgressBar,
    ) -> anyhow::Result<Finished<S::Case>> {
        let are_given = self.args.case.is_some();
        let mut run = |plan: &S::Plan, selection, may_shrink| -> anyhow::Result<_> {
            let search =
                Search::over(plan).selecting(selection).time_limit(self.args.run.time_limit());
            let search = search.shrinks(may_shrink).detailed(are_given);
            let mut report = search.run_with_progress(runner, |step| {
                bar.set_message(step.words());
                bar.inc(matches!(step, Progress::Passed(_)).into());
            })?;
            let remarks = self.subject.conclude(plan, &mut report)?;
            Ok(Finished {
                report,
                last_failure: None,
                remarks,
                declared: runner.declared().cloned(),
            })
        };
        let may_remember = self.args.seed.is_none() && !are_given;
        let memory = may_remember.then(|| Memory::of(&self.subject.identity(), self.target));

        let mut last_failure = None;
        let recalled = memory.as_ref().and_then(|it| self.subject.plan_of(&it.recall()?));
        if let Some(plan) = &recalled {
            let first = run(plan, Selection::Exactly(0..1), false)?;
            if first.report.failure.is_some() {
                return Ok(Finished { last_failure: Some(LastFailure::Remains), ..first });
            }
            last_failure = (first.report.compared() > 0).then_some(LastFailure::Fixed);
            bar.set_position(0);
        }
        let mut finished = run(self.subject.plan(), selection, !are_given)?;
        if !are_given && finished.report.failure.is_none() {
            finished.report.doubt = self.self_comparison().or(finished.report.doubt);
        }
        let failing = finished.report.failure.as_ref().map(|failure| &failure.record.case);
        // A case that these flags have left out may well fail still.
        if let Some(memory) = memory.filter(|_| failing.is_some() || recalled.is_some()) {
            memory.replace(failing);
        }
        Ok(Finished { last_failure, ..finished })
    }

    /// Why the answers prove nothing, if they may have come from the solution's own text.
    fn self_comparison(&self) -> Option<Message> {
        let Target::File(own) = self.target else { return None };
        let own = written_lines(own)?;
        let is_copy = |other: Option<&Path>| other.and_then(written_lines).as_ref() == Some(&own);
        if is_copy(self.args.against.as_deref()) {
            return Some(message!("doubt-against-itself"));
        }
        let is_only_reference = self.args.against.is_none() && is_copy(self.subject.file());
        is_only_reference.then(|| message!("doubt-problem-itself"))
    }

    /// Writes what `--repro` and `--save` ask for.
    pub fn keep(&self, finished: &Finished<S::Case>) -> anyhow::Result<()> {
        let failing = finished.report.failure.as_ref().map(|failure| &failure.record);
        if let (Some(folder), Some(record)) = (&self.args.save, failing) {
            let file = self.subject.save(folder, record, &self.name())?;
            note(message!("case-saved", path = &file));
        }
        let given = self.args.case.as_ref().and_then(|_| self.subject.plan().record(0));
        if let (Some(path), Target::File(solution)) = (&self.args.repro, self.target) {
            let Some(record) = failing.or(given.as_ref()) else {
                note(message!("repro-not-needed", path));
                return Ok(());
            };
            let call = repro_call(record, &self.subject.signature(), finished.declared.as_ref())?;
            repro::write(path, solution, self.args.run.class(), &call)?;
            note(message!("repro-written", path));
        }
        Ok(())
    }

    /// The file that holds the failing case, if it is too large to show. Without one, a report shows it anyway.
    pub fn case_file(&self, failure: &Failure<S::Case>) -> Option<PathBuf> {
        if !self.subject.is_large(failure) {
            return None;
        }
        let expected = failure.record.expected_value();
        let mut lines = failure.record.case.arguments();
        lines.extend((!expected.is_null()).then(|| expected.to_string()));
        let text = lines.join("\n") + "\n";
        cache::keep(&format!("case-{}.txt", &sha256(&text)[..8]), text.as_bytes()).ok()
    }

    /// The command that runs the failing case again. `file` holds that case, if it is too large to print.
    pub fn replay(
        &self,
        finished: &Finished<S::Case>,
        failure: &Failure<S::Case>,
        file: Option<&Path>,
    ) -> String {
        let mut literals = failure.record.case.arguments();
        // The reference may be unable to give an answer that has come with its case.
        let is_listed =
            matches!(self.subject.plan().stage(failure.position), Stage::Own | Stage::Examples);
        let expected = failure.record.expected_value();
        if self.subject.file().is_some()
            && is_listed
            && failure.rival().is_none()
            && !expected.is_null()
        {
            literals.push(expected.to_string());
        }
        let literals = literals.join(" ");
        let is_in_plan = self.args.case.is_none() && finished.last_failure != Some(LastFailure::Remains)
            // What a position of a problem file holds depends on how quick the reference was.
            && self.subject.file().is_none();
        self.command(&match file {
            Some(file) => format!("--case {}", shell_word(file)),
            None if literals.len() <= LONGEST_INLINE_CASE || !is_in_plan => case_flag(&literals),
            None => format!("{} --start {} --count 1", self.plan_words(), failure.position),
        })
    }

    /// The command that runs the whole search again.
    pub fn repeat(&self) -> String {
        let Args { case, start, count, .. } = self.args;
        if let Some(case) = case {
            return self.command(&case_flag(case));
        }
        let mut words = self.plan_words();
        if let Some(start) = start {
            words += &format!(" --start {start}");
        }
        if let Some(count) = count {
            words += &format!(" --count {count}");
        }
        self.command(&words)
    }

    fn plan_words(&self) -> String {
        let sizes = self.args.n.iter().map(|sizes| format!(" --n {sizes}"));
        let corpus =
            self.args.corpus.iter().map(|corpus| format!(" --corpus={}", shell_word(corpus)));
        format!("--seed {}{}", self.seed, sizes.chain(corpus).collect::<String>())
    }

    fn command(&self, which_cases: &str) -> String {
        let solution = match self.target {
            Target::File(path) if path.as_os_str().as_encoded_bytes().starts_with(b"-") => {
                shell_word(Path::new(".").join(path))
            }
            Target::File(path) => shell_word(path),
            Target::Command(line) => format!("--cmd={}", shell_word(line)),
        };
        let flags = self.args.run.words();
        format!("{} stress {} {solution}{flags} {which_cases}", own_name(), self.subject.word())
    }
}

fn case_flag(text: &str) -> String {
    // A leading minus would be taken for a flag.
    format!("--case{}{}", if text.starts_with('-') { '=' } else { ' ' }, shell_word(text))
}

fn repro_call<C: Input>(
    record: &Answered<C>,
    signature: &Signature,
    declared: Option<&Declared>,
) -> serde_json::Result<ReproCall> {
    let types: Vec<Type> = match declared {
        Some(declared) => declared.parameters.iter().flatten().copied().collect(),
        None => signature.types().collect(),
    };
    let values = record.case.arguments().into_iter().map(|it| it.parse());
    let arguments = types.into_iter().zip(values.collect::<Result<Vec<_>, _>>()?).collect();
    let result = declared.and_then(|it| it.result).unwrap_or(Type::INT);
    Ok(ReproCall { arguments, result, expected: record.expected_value() })
}

/// Whoever calls the program by its long name may have another `gen`, or none.
fn own_name() -> &'static str {
    let program = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    if program.file_stem().is_some_and(|name| name == "boardgen") { "boardgen" } else { "gen" }
}

/// The lines of a file that have something on them, without their ends.
fn written_lines(path: &Path) -> Option<Vec<String>> {
    let bytes = std::fs::read(path).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    Some(text.lines().map(str::trim_end).filter(|it| !it.is_empty()).map(Into::into).collect())
}
