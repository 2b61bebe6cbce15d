//! What `gen stress` prints for a person about one solution.
//!
//! A report leads with what matters: the verdict, the cause, and then the case beside its contrast. A case
//! that is too large for that goes to a file.

use super::job::{Finished, Job};
use super::last_failure::LastFailure;
use crate::messages::escape::{escape_controls, printable_path, shortened};
use crate::messages::{Message, message};
use crate::model::Case;
use crate::stress::source::Input;
use crate::stress::{Cause, Crash, Failure, Outcome, Report, Trial};
use anstyle::{AnsiColor, Style};
use std::io::{self, Write};

/// How many lines are shown of the start and of the end of what was printed on a case that gen has found.
const FIRST_LINES: usize = 40;
const LAST_LINES: usize = 5;

const WARNING: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();

pub fn print<C: Case>(job: &Job<'_, C>, finished: &Finished<C>) -> io::Result<()> {
    let out = &mut anstream::stdout().lock();
    let report = &finished.report;
    let style = if report.failure.is_some() { BAD } else { GOOD };
    write!(out, "{style}{}{style:#}: ", report.verdict().to_string().to_uppercase())?;
    let headline = match &report.failure {
        None => message!("report-pass", name = job.name(), cases = report.cases(), seed = job.seed),
        Some(_) if finished.last_failure == Some(LastFailure::Remains) => {
            message!("report-failure-remains", name = job.name())
        }
        Some(failure) => failure.headline(&job.name(), job.seed),
    };
    writeln!(out, "{headline}")?;
    if finished.last_failure == Some(LastFailure::Fixed) {
        writeln!(out, "{GOOD}{}{GOOD:#}", message!("last-failure-fixed"))?;
    }
    match &report.failure {
        None => print_pass(out, job, report),
        Some(failure) => print_failure(out, job, finished, failure),
    }
}

fn print_pass<C: Case>(
    out: &mut impl Write,
    job: &Job<'_, C>,
    report: &Report<C>,
) -> io::Result<()> {
    for (stage, count) in &report.stages {
        writeln!(out, "{count:>8}  {stage}")?;
    }
    if let Some(Trial { record, run }) = &report.slowest {
        let of_size =
            || message!("report-case-of-size", size = Case::size(&record.case)).to_string();
        let case = record.command().unwrap_or_else(of_size);
        let seconds = format!("{:.3}", run.time.as_secs_f64());
        writeln!(out, "{}", message!("report-slowest", seconds, case))?;
        if job.args.case.is_some() {
            print_output(out, &run.output, true)?;
        }
    }
    print_warnings(out, report)
}

fn print_failure<C: Case>(
    out: &mut impl Write,
    job: &Job<'_, C>,
    finished: &Finished<C>,
    failure: &Failure<C>,
) -> io::Result<()> {
    let Failure { record, run, .. } = failure;
    let mut answers = failure.answers(job.args.run.limits()).to_vec();
    answers.extend(hint(&run.outcome));
    write!(out, "\n{}", failure.paragraphs(&answers))?;
    if !finished.report.warnings.is_empty() {
        print_warnings(out, &finished.report)?;
        writeln!(out)?;
    }
    write!(out, "{}", failure.drawing(true))?;
    print_output(out, &run.output, job.args.case.is_some())?;

    let file = job.case_file(failure);
    if let Some(file) = &file {
        writeln!(out, "{}\n  {}", message!("report-in-file"), printable_path(file))?;
    } else {
        writeln!(out, "\n{}", message!("report-add-to-judge"))?;
        for (name, literal) in C::GRID_NAMES.iter().zip(record.case.arguments()) {
            writeln!(out, "  {name}: {literal}")?;
        }
        writeln!(out, "  return: {}", record.expected)?;
    }
    writeln!(
        out,
        "{}\n  {}",
        message!("report-replay"),
        job.replay(finished, failure, file.as_deref())
    )
}

fn print_warnings<C: Case>(out: &mut impl Write, report: &Report<C>) -> io::Result<()> {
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
