//! What `gen stress` prints for a person.
//!
//! A report fits one screen, and leads with what matters: the verdict, the cause, and then the case
//! beside its contrast. A case that is too large for that goes to a file.

use crate::corpus::manifest::sha256;
use crate::format::plain;
use crate::messages::escape::{escape_controls, printable_path};
use crate::messages::{Message, message};
use crate::model::Case;
use crate::native::cache;
use crate::stress::summary::Limits;
use crate::stress::{Cause, Crash, Failure, Outcome, Report, Trial};
use anstyle::{AnsiColor, Style};
use std::io::{self, Write};
use std::path::PathBuf;

/// How many lines are shown from each end of what the solution printed.
const PRINTED_LINES: usize = 3;

const WARNING: Style = AnsiColor::Yellow.on_default();
const BAD: Style = AnsiColor::Red.on_default().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();

/// A report, and what the command line knows about it.
pub struct Printer<'a, C: Case> {
    pub report: Report<C>,
    /// The solution's name.
    pub name: &'a str,
    pub seed: u64,
    pub limits: Limits,
    /// Where the failing case is, if it is too large to show.
    pub file: Option<PathBuf>,
    /// The command that runs the failing case again, if there is one.
    pub replay: String,
}

/// Writes a large case to a file. If that fails, the report has to show it after all.
pub fn keep_if_large<C: Case>(failure: &Failure<C>) -> Option<PathBuf> {
    let record = &failure.record;
    let mut text = Vec::new();
    plain::write_args(&mut text, record.case.grids(), record.expected);
    let name = format!("{}-{}.txt", C::PROBLEM, &sha256(&text)[..8]);
    failure.is_too_large_to_draw().then(|| cache::keep(&name, &text).ok())?
}

impl<C: Case> Printer<'_, C> {
    pub fn print(&self) -> io::Result<()> {
        let mut out = anstream::stdout().lock();
        let style = if self.report.failure.is_some() { BAD } else { GOOD };
        write!(out, "{style}{}{style:#}: ", self.report.verdict().to_string().to_uppercase())?;
        match &self.report.failure {
            None => self.print_pass(&mut out),
            Some(failure) => self.print_failure(&mut out, failure),
        }
    }

    fn print_pass(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { name, seed, .. } = *self;
        writeln!(out, "{}", message!("report-pass", name, cases = self.report.cases(), seed))?;
        for (stage, count) in &self.report.stages {
            writeln!(out, "{count:>8}  {stage}")?;
        }
        if let Some(Trial { record, run }) = &self.report.slowest {
            let of_size = || message!("report-case-of-size", size = record.case.size()).to_string();
            let case = record.command().unwrap_or_else(of_size);
            let seconds = format!("{:.3}", run.time.as_secs_f64());
            writeln!(out, "{}", message!("report-slowest", seconds, case))?;
        }
        self.print_warnings(out)
    }

    fn print_failure(&self, out: &mut impl Write, failure: &Failure<C>) -> io::Result<()> {
        let Failure { record, run, .. } = failure;
        writeln!(out, "{}\n", failure.headline(self.name, self.seed))?;
        let mut answers = failure.answers(self.limits).to_vec();
        answers.extend(hint(&run.outcome));
        write!(out, "{}", failure.paragraphs(&answers))?;
        if !self.report.warnings.is_empty() {
            self.print_warnings(out)?;
            writeln!(out)?;
        }
        write!(out, "{}", failure.drawing(true))?;
        print_output(out, &run.output)?;

        if let Some(file) = &self.file {
            writeln!(out, "{}\n  {}", message!("report-in-file"), printable_path(file))?;
        } else {
            writeln!(out, "\n{}", message!("report-add-to-judge"))?;
            for (name, literal) in C::GRID_NAMES.iter().zip(plain::literals(record.case.grids())) {
                writeln!(out, "  {name}: {literal}")?;
            }
            writeln!(out, "  return: {}", record.expected)?;
        }
        writeln!(out, "{}\n  {}", message!("report-replay"), self.replay)
    }

    fn print_warnings(&self, out: &mut impl Write) -> io::Result<()> {
        self.report.warnings.iter().try_for_each(|warning| {
            let line = message!("report-warning", text = escape_controls(&warning.to_string()));
            writeln!(out, "{WARNING}{line}{WARNING:#}")
        })
    }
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

fn print_output(out: &mut impl Write, printed: &str) -> io::Result<()> {
    if printed.trim().is_empty() {
        return Ok(());
    }
    let mut lines: Vec<String> =
        escape_controls(printed).lines().map(|line| format!("  | {line}")).collect();
    if lines.len() > 2 * PRINTED_LINES + 1 {
        let gap = format!("  {}", message!("report-printed-more"));
        lines.splice(PRINTED_LINES..lines.len() - PRINTED_LINES, [gap]);
    }
    writeln!(out, "\n{}\n{}", message!("report-printed"), lines.join("\n"))
}
