//! What `gen stress` prints for a person about one solution.
//!
//! A report leads with what matters: the verdict, the cause, and then the case beside its contrast. A case
//! that is too large for that goes to a file.

use super::job::Job;
use crate::messages::escape::{cut, escape_controls, printable_path, visible};
use crate::messages::{Message, message};
use crate::problem::{Cause, Outcome, Trial, Verdict};
use crate::search::{Failure, Report};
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

pub fn print(job: &Job<'_>, report: &Report) -> io::Result<()> {
    let out = &mut anstream::stdout().lock();
    // All of a long output comes first, so that the report is what stays on the screen.
    let shown = report.failure.as_ref().map(|it| &it.shown).or(report.slowest.as_ref());
    let output = shown.map_or("", |trial| &trial.run.output);
    if report.is_of_given_cases() && is_long(output) {
        writeln!(out, "{}\n{}\n", message!("report-printed"), quoted(output).join("\n"))?;
    }
    let (style, verdict) = (style_of(report.verdict()), report.verdict_in_words().to_uppercase());
    writeln!(
        out,
        "{style}{verdict}{style:#}: {}",
        escape_controls(&report.headline().to_string())
    )?;
    if let Some(fixed) = report.fixed() {
        writeln!(out, "{GOOD}{fixed}{GOOD:#}")?;
    }
    for remark in &report.remarks {
        writeln!(out, "{}", escape_controls(&remark.to_string()))?;
    }
    if let Some(failure) = &report.failure {
        return print_failure(out, job, report, failure);
    }
    for (stage, count) in report.stages.iter().filter(|_| !report.is_of_one_case()) {
        writeln!(out, "{count:>8}  {stage}")?;
    }
    if let Some(sentence) = report.about_slowest() {
        writeln!(out, "{}", escape_controls(&sentence.to_string()))?;
    }
    if report.is_of_one_case() {
        print_output(out, output, true)?;
    }
    print_warnings(out, report)
}

fn print_failure(
    out: &mut impl Write,
    job: &Job<'_>,
    report: &Report,
    failure: &Failure,
) -> io::Result<()> {
    let Trial { case, run, .. } = &failure.shown;
    let mut answers = failure.answers(report.request.limits);
    answers.extend(hint(&run.outcome));
    write!(out, "\n{}", failure.paragraphs(answers))?;
    if !report.warnings.is_empty() {
        print_warnings(out, report)?;
        writeln!(out)?;
    }
    write!(out, "{}", job.problem.drawing(case, &failure.explanation, true))?;
    print_output(out, &run.output, report.is_of_given_cases())?;

    let file = job.case_file(case);
    if let Some(file) = &file {
        let heading = if case.is_of_program() {
            message!("report-input-in-file")
        } else {
            message!("report-in-file")
        };
        let gap = if case.is_of_program() { "\n" } else { "" };
        writeln!(out, "{gap}{heading}\n  {}", printable_path(file))?;
    } else {
        writeln!(out, "\n{}", message!("report-add-to-judge"))?;
        for (name, literal) in failure.boxes(job.problem.signature().names) {
            writeln!(out, "  {name}: {}", visible(&literal))?;
        }
    }
    writeln!(
        out,
        "{}\n  {}",
        message!("report-replay"),
        job.replay(report, failure, file.as_deref())
    )
}

fn print_warnings(out: &mut impl Write, report: &Report) -> io::Result<()> {
    report.warnings.iter().try_for_each(|warning| {
        let line = message!("report-warning", text = escape_controls(&warning.to_string()));
        writeln!(out, "{WARNING}{line}{WARNING:#}")
    })
}

/// The flag that may help with a crash.
pub fn hint(outcome: &Outcome) -> Option<Message> {
    match outcome.cause()? {
        Cause::BoundsCheck => Some(message!("hint-bounds-checks")),
        Cause::Input => Some(message!("hint-program")),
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
