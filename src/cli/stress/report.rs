//! What `gen stress` prints for a person about one solution.
//!
//! A report leads with what matters: the verdict, the cause, and then the case beside its contrast. A case
//! that is too large for that goes to a file.

use super::job::{Finished, Job};
use super::last_failure::LastFailure;
use super::subject::Subject;
use crate::messages::escape::{cut, escape_controls, printable_path, visible};
use crate::messages::{Message, message};
use crate::stress::source::Input;
use crate::stress::summary::Cases;
use crate::stress::{Cause, Crash, Failure, Outcome, Report, Trial, Verdict};
use anstyle::{AnsiColor, Style};
use std::io::{self, Write};

/// How many lines are shown of the start and of the end of what was printed on a case that gen has found. Long
/// lines are cut, and the first ones end early once they have so many characters.
const FIRST_LINES: usize = 40;
const LAST_LINES: usize = 5;
const LONGEST_LINE: usize = 120;
const MOST_CHARACTERS: usize = 1500;

const WARNING: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();

pub fn style_of(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Pass => GOOD,
        Verdict::Inconclusive => WARNING,
        _ => BAD,
    }
}

pub fn print<S: Subject>(job: &Job<'_, S>, finished: &Finished<S::Case>) -> io::Result<()> {
    let out = &mut anstream::stdout().lock();
    let report = &finished.report;
    let style = style_of(report.verdict());
    let verdict = report.verdict_in_words().to_uppercase();
    let cases = match finished.last_failure {
        Some(LastFailure::Remains) => Cases::LastFailure,
        _ if job.args.case.is_some() => Cases::Given,
        _ => Cases::Plan,
    };
    // All of a long output comes first, so that the report is what stays on the screen.
    let shown =
        report.failure.as_ref().map(|it| &it.run).or(report.slowest.as_ref().map(|it| &it.run));
    if let Some(run) = shown.filter(|run| cases == Cases::Given && is_long(&run.output)) {
        writeln!(out, "{}\n{}\n", message!("report-printed"), quoted(&run.output).join("\n"))?;
    }
    let headline = escape_controls(&report.headline(&job.name(), job.seed, cases).to_string());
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
    if job.subject.given() == Some(1) {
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
            writeln!(out, "  {name}: {}", visible(&literal))?;
        }
        if !expected.is_null() && failure.rival().is_none() {
            writeln!(out, "  return: {}", visible(&expected.to_string()))?;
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

fn is_long(printed: &str) -> bool {
    printed.len() > MOST_CHARACTERS || printed.lines().count() > FIRST_LINES + LAST_LINES
}

fn quoted(printed: &str) -> Vec<String> {
    escape_controls(printed).lines().map(|line| format!("  | {line}")).collect()
}

fn print_output(out: &mut impl Write, printed: &str, shows_all: bool) -> io::Result<()> {
    if printed.trim().is_empty() || shows_all && is_long(printed) {
        return Ok(());
    }
    let mut lines = quoted(printed);
    if is_long(printed) {
        lines.iter_mut().for_each(|line| *line = cut(line, LONGEST_LINE));
        let fits = |&count: &usize| lines[..count].concat().chars().count() <= MOST_CHARACTERS;
        let first = (0..=FIRST_LINES.min(lines.len())).rfind(fits).unwrap_or(0);
        if lines.len() > first + LAST_LINES + 1 {
            let gap = format!("  {}", message!("report-printed-more"));
            lines.splice(first..lines.len() - LAST_LINES, [gap]);
        }
    }
    writeln!(out, "\n{}\n{}", message!("report-printed"), lines.join("\n"))
}
