//! What `gen stress` prints for a person about one solution.
//!
//! A report leads with what matters: the verdict, the cause, and then the case beside its contrast. A case
//! that is too large for that goes to a file.

use super::job::{Finished, Job};
use super::last_failure::LastFailure;
use super::subject::Subject;
use crate::messages::escape::{escape_controls, printable_path, shortened};
use crate::messages::{Message, message};
use crate::stress::source::Input;
use crate::stress::summary::Cases;
use crate::stress::{Cause, Crash, Failure, Outcome, Report, Trial};
use anstyle::{AnsiColor, Style};
use std::io::{self, Write};

/// How many lines are shown of the start and of the end of what was printed on a case that gen has found.
const FIRST_LINES: usize = 40;
const LAST_LINES: usize = 5;

const WARNING: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();

pub fn print<S: Subject>(job: &Job<'_, S>, finished: &Finished<S::Case>) -> io::Result<()> {
    let out = &mut anstream::stdout().lock();
    let report = &finished.report;
    let style = if report.failure.is_some() { BAD } else { GOOD };
    let verdict = report.verdict_in_words().to_uppercase();
    let cases = match finished.last_failure {
        Some(LastFailure::Remains) => Cases::LastFailure,
        _ if job.args.case.is_some() => Cases::Given,
        _ => Cases::Plan,
    };
    let headline = report.headline(&job.name(), job.seed, cases);
    writeln!(out, "{style}{verdict}{style:#}: {headline}")?;
    if finished.last_failure == Some(LastFailure::Fixed) {
        writeln!(out, "{GOOD}{}{GOOD:#}", message!("last-failure-fixed"))?;
    }
    for remark in &finished.remarks {
        writeln!(out, "{}", escape_controls(&remark.to_string()))?;
    }
    match &report.failure {
        None => print_pass(out, job, report),
        Some(failure) => print_failure(out, job, finished, failure),
    }
}

fn print_pass<S: Subject>(
    out: &mut impl Write,
    job: &Job<'_, S>,
    report: &Report<S::Case>,
) -> io::Result<()> {
    let Some(Trial { record, run, .. }) = &report.slowest else {
        return print_warnings(out, report);
    };
    if job.args.case.is_some() {
        writeln!(out, "{}", escape_controls(&run.returned().to_string()))?;
        print_output(out, &run.output, true)?;
    } else {
        for (stage, count) in &report.stages {
            writeln!(out, "{count:>8}  {stage}")?;
        }
        let of_size =
            || message!("report-case-of-size", size = record.case.size_in_words()).to_string();
        let case = job.subject.origin(record).unwrap_or_else(of_size);
        writeln!(out, "{}", message!("report-slowest", seconds = run.time, case))?;
    }
    print_warnings(out, report)
}

fn print_failure<S: Subject>(
    out: &mut impl Write,
    job: &Job<'_, S>,
    finished: &Finished<S::Case>,
    failure: &Failure<S::Case>,
) -> io::Result<()> {
    let Failure { record, run, .. } = failure;
    let expected = record.expected_value();
    let mut answers = failure.answers(job.args.run.limits());
    answers.extend(hint(&run.outcome));
    write!(out, "\n{}", failure.paragraphs(&answers))?;
    if !finished.report.warnings.is_empty() {
        print_warnings(out, &finished.report)?;
        writeln!(out)?;
    }
    write!(out, "{}", job.subject.drawing(failure))?;
    print_output(out, &run.output, job.args.case.is_some())?;

    let file = job.case_file(failure);
    if let Some(file) = &file {
        writeln!(out, "{}\n  {}", message!("report-in-file"), printable_path(file))?;
    } else {
        writeln!(out, "\n{}", message!("report-add-to-judge"))?;
        for (name, literal) in job.subject.signature().names.iter().zip(record.case.arguments()) {
            writeln!(out, "  {name}: {}", escape_controls(&literal))?;
        }
        if !expected.is_null() && failure.rival().is_none() {
            writeln!(out, "  return: {}", escape_controls(&expected.to_string()))?;
        }
    }
    let command = job.replay(finished, failure, file.as_deref());
    writeln!(out, "{}\n  {command}", message!("report-replay"))
}

fn print_warnings<C: Input>(out: &mut impl Write, report: &Report<C>) -> io::Result<()> {
    report.warnings.iter().try_for_each(|warning| {
        let line = message!("report-warning", text = escape_controls(&warning.to_string()));
        writeln!(out, "{WARNING}{line}{WARNING:#}")
    })
}

/// The flag that may help with a crash.
fn hint(outcome: &Outcome) -> Option<Message> {
    match outcome {
        Outcome::Crash(Crash { cause: Cause::BoundsCheck, .. }) => {
            Some(message!("hint-bounds-checks"))
        }
        Outcome::Crash(Crash { cause: Cause::Input, .. }) => Some(message!("hint-command")),
        _ => None,
    }
}

fn print_output(out: &mut impl Write, printed: &str, shows_all: bool) -> io::Result<()> {
    if printed.trim().is_empty() {
        return Ok(());
    }
    let mut lines: Vec<String> =
        escape_controls(printed).lines().map(|line| format!("  | {line}")).collect();
    if !shows_all {
        lines.iter_mut().for_each(|line| *line = shortened(line));
        if lines.len() > FIRST_LINES + LAST_LINES + 1 {
            let gap = format!("  {}", message!("report-printed-more"));
            lines.splice(FIRST_LINES..lines.len() - LAST_LINES, [gap]);
        }
    }
    writeln!(out, "\n{}\n{}", message!("report-printed"), lines.join("\n"))
}
