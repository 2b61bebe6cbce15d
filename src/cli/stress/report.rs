//! What `gen stress` prints: the core's findings, in words or as JSON.

use crate::cli::solution::RunFlags;
use crate::format::{plain, terminal};
use crate::messages::escape::escape_controls;
use crate::messages::{Message, message};
use crate::model::{Case, Record};
use crate::stress::{Crash, Failure, Outcome, Report, Run, Trial, Verdict};
use anstyle::{AnsiColor, Style};
use serde_json::{Value, json};
use std::io::{self, Write};

const BAD: Style = AnsiColor::Red.on_default().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();

/// A report, and what the command line knows about it.
pub struct Printer<'a, C: Case> {
    pub report: Report<C>,
    /// The solution's name.
    pub name: &'a str,
    pub seed: u64,
    /// The command that runs the failing case again, if there is one.
    pub replay: String,
    pub flags: &'a RunFlags,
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
        Ok(())
    }

    fn print_failure(&self, out: &mut impl Write, failure: &Failure<C>) -> io::Result<()> {
        let Failure { record, run, original, .. } = failure;
        let (name, seed, number) = (self.name, self.seed, self.report.cases());
        let headline = if original.case == record.case {
            message!("report-failure", name, number, seed)
        } else {
            message!("report-failure-shrunk", name, number, seed, size = original.case.size())
        };
        writeln!(out, "{headline}")?;
        for line in self.summary(failure) {
            writeln!(out, "  {}", escape_controls(&line.to_string()))?;
        }
        write!(out, "\n{}", terminal::render(&record.case.picture(), true))?;
        if !run.output.trim().is_empty() {
            writeln!(out, "\n{}", message!("report-printed"))?;
            escape_controls(&run.output)
                .lines()
                .try_for_each(|line| writeln!(out, "  | {line}"))?;
        }
        writeln!(out, "\n{}", message!("report-add-to-judge"))?;
        for (name, literal) in C::GRID_NAMES.iter().zip(plain::literals(record.case.grids())) {
            writeln!(out, "  {name}: {literal}")?;
        }
        writeln!(out, "  return: {}", record.expected)?;
        writeln!(out, "{}\n  {}", message!("report-replay"), self.replay)
    }

    fn summary(&self, failure: &Failure<C>) -> Vec<Message> {
        let mut lines = vec![
            message!("report-expected", expected = failure.record.expected),
            message!("report-actual", actual = self.actual(&failure.run)),
        ];
        if failure.verdict == Verdict::Flaky {
            lines.push(message!("report-flaky"));
        }
        if failure.run.outcome == Outcome::Crash(Crash::OutOfBounds) {
            lines.push(message!("report-bounds-check"));
        }
        if let Some(fault) = C::FAULTS.iter().find(|fault| Some(fault.name) == failure.diagnosis) {
            lines.push(message!("report-diagnosis", fault = fault.description()));
        }
        lines
    }

    /// What the solution did.
    fn actual(&self, run: &Run) -> Message {
        let what = match &run.outcome {
            Outcome::Answer(answer) => message!("verbatim", text = *answer),
            Outcome::NotANumber(value) => message!("actual-not-a-number", value = value.as_str()),
            Outcome::Crash(crash) => message!("verbatim", text = crash.to_string()),
            Outcome::Timeout => {
                message!("actual-timeout", seconds = self.flags.time_limit.to_string())
            }
            Outcome::Stalled => message!("actual-stalled"),
            Outcome::OutOfMemory => message!("actual-memory", megabytes = self.flags.memory_limit),
        };
        match run.line {
            Some(line) => message!("actual-at-line", what, line),
            None => what,
        }
    }

    pub fn print_json(&self) -> io::Result<()> {
        let record = |record: &Record<C>| serde_json::from_str::<Value>(&record.to_string());
        let stages = self.report.stages.iter();
        let mut json = json!({
            "verdict": self.report.verdict(),
            "cases": self.report.cases(),
            "seed": self.seed,
            "stages": stages.map(|(stage, cases)| json!({"stage": stage, "cases": cases})).collect::<Value>(),
        });
        if let Some(failure) = &self.report.failure {
            json["case"] = record(&failure.record)?;
            json["actual"] = match failure.run.outcome {
                Outcome::Answer(answer) => json!(answer),
                _ => Value::Null,
            };
            json["diagnosis"] = json!(failure.diagnosis);
            json["detail"] = json!(self.actual(&failure.run));
            json["line"] = json!(failure.run.line);
            json["output"] = json!(failure.run.output);
            json["original"] = record(&failure.original)?;
            json["replay"] = json!(self.replay);
        } else if let Some(Trial { record, run }) = &self.report.slowest {
            let (seconds, size) = (run.time.as_secs_f64(), record.case.size());
            json["slowest"] = json!({"seconds": seconds, "n": size, "command": record.command()});
        }
        writeln!(io::stdout(), "{json}")
    }
}
