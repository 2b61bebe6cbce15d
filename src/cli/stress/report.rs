//! What `gen stress` prints.

use crate::cli::solution::RunFlags;
use crate::format::text::harmless;
use crate::format::{plain, terminal};
use crate::picture::counted;
use crate::runner::{Ending, Overrun};
use crate::stress::Verdict;
use crate::stress::hunt::Trial;
use crate::stress::settle::Failure;
use crate::{Case, Record};
use anstyle::{AnsiColor, Style};
use serde_json::{Value, json};
use std::io::{self, Write};

const BAD: Style = AnsiColor::Red.on_default().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();

pub enum Finding<C: Case> {
    /// With the slowest case.
    Pass(Option<Trial<C>>),
    Failure {
        failure: Failure<C>,
        original: Record<C>,
        replay: String,
    },
}

pub struct Report<'a, C: Case> {
    pub name: String,
    pub seed: u64,
    /// Up to and including the first failure.
    pub stages: Vec<(&'static str, u64)>,
    pub finding: Finding<C>,
    pub flags: &'a RunFlags,
}

impl<C: Case> Report<'_, C> {
    fn cases(&self) -> u64 {
        self.stages.iter().map(|(_, count)| count).sum()
    }

    pub fn print(&self) -> io::Result<()> {
        let mut out = anstream::stdout().lock();
        match &self.finding {
            Finding::Pass(slowest) => self.print_pass(&mut out, slowest.as_ref()),
            Finding::Failure { failure, original, replay } => {
                self.print_failure(&mut out, failure, original, replay)
            }
        }
    }

    fn print_pass(&self, out: &mut impl Write, slowest: Option<&Trial<C>>) -> io::Result<()> {
        let cases = counted(self.cases() as usize, "case");
        writeln!(
            out,
            "{GOOD}PASS{GOOD:#}: {} is right on {cases} (seed {})",
            self.name, self.seed
        )?;
        for (stage, count) in &self.stages {
            writeln!(out, "{count:>8}  {stage}")?;
        }
        if let Some(Trial { record, run, .. }) = slowest {
            let case = record
                .command()
                .unwrap_or_else(|| format!("a case with N = {}", record.case.size()));
            writeln!(out, "Slowest, at {:.3} s: {case}", run.time.as_secs_f64())?;
        }
        Ok(())
    }

    fn print_failure(
        &self,
        out: &mut impl Write,
        failure: &Failure<C>,
        original: &Record<C>,
        replay: &str,
    ) -> io::Result<()> {
        let Failure { verdict, record, run, output, diagnosis } = failure;
        let shrunk = if original.case == record.case {
            String::new()
        } else {
            format!(", shrunk from N = {}", original.case.size())
        };
        let title = verdict.to_string().to_uppercase();
        writeln!(
            out,
            "{BAD}{title}{BAD:#}: {} on case {} (seed {}){shrunk}",
            self.name,
            self.cases(),
            self.seed
        )?;
        writeln!(
            out,
            "  expected: {}\n  actual:   {}",
            record.expected,
            harmless(&self.account(&run.ending))
        )?;
        if *verdict == Verdict::Flaky {
            writeln!(
                out,
                "  In a new process it was right. Look for randomness, uninitialised memory, state that outlives a call, or a time near the limit."
            )?;
        }
        if matches!(&run.ending, Ending::Crash { what, .. } if what.contains("bounds check")) {
            writeln!(
                out,
                "  The judge has no such check, so there this may pass or fail by luck; --no-bounds-checks turns it off."
            )?;
        }
        if let Some(fault) = diagnosis {
            writeln!(out, "  behaves like: {}", fault.description)?;
        }
        write!(out, "\n{}", terminal::render(&record.case.picture(), true))?;
        if !output.trim().is_empty() {
            writeln!(out, "\nIt printed:")?;
            harmless(output).lines().try_for_each(|line| writeln!(out, "  | {line}"))?;
        }
        writeln!(out, "\nTo add as a test case on the judge:")?;
        for (name, literal) in C::GRID_NAMES.iter().zip(plain::literals(record.case.grids())) {
            writeln!(out, "  {name}: {literal}")?;
        }
        writeln!(out, "  return: {}\nTo run it again:\n  {replay}", record.expected)
    }

    /// What the solution did, in words.
    fn account(&self, ending: &Ending) -> String {
        match ending {
            Ending::Answer(answer) => answer.to_string(),
            Ending::NotANumber(value) => format!("{value}, which is no whole number"),
            Ending::Crash { what, line: Some(line) } => format!("{what}, at line {line}"),
            Ending::Crash { what, line: None } => what.clone(),
            Ending::Overrun(Overrun::Cpu) => {
                format!("no answer within {} s of CPU time", self.flags.time_limit)
            }
            Ending::Overrun(Overrun::WallClock) => {
                "no answer, and hardly any work: it sleeps or waits".into()
            }
            Ending::Overrun(Overrun::Memory) => {
                format!("it needs more than {} MB", self.flags.memory_limit)
            }
        }
    }

    pub fn print_json(&self) -> io::Result<()> {
        let record = |record: &Record<C>| serde_json::from_str::<Value>(&record.to_string());
        let stages: Vec<Value> = self
            .stages
            .iter()
            .map(|(stage, cases)| json!({"stage": stage, "cases": cases}))
            .collect();
        let mut report = json!({"verdict": Verdict::Pass, "cases": self.cases(), "seed": self.seed, "stages": stages});
        match &self.finding {
            Finding::Pass(None) => {}
            Finding::Pass(Some(slowest)) => {
                let (seconds, size) = (slowest.run.time.as_secs_f64(), slowest.record.case.size());
                report["slowest"] =
                    json!({"seconds": seconds, "n": size, "command": slowest.record.command()});
            }
            Finding::Failure { failure, original, replay } => {
                let ending = &failure.run.ending;
                report["verdict"] = json!(failure.verdict);
                report["case"] = record(&failure.record)?;
                report["actual"] =
                    if let Ending::Answer(answer) = ending { json!(answer) } else { Value::Null };
                report["diagnosis"] = json!(failure.diagnosis.map(|fault| fault.name));
                report["detail"] = json!(self.account(ending));
                report["line"] =
                    if let Ending::Crash { line, .. } = ending { json!(line) } else { Value::Null };
                report["output"] = json!(failure.output);
                report["original"] = record(original)?;
                report["replay"] = json!(replay);
            }
        }
        writeln!(io::stdout(), "{report}")
    }
}
