//! `gen corpus grade`.

use super::solutions;
use crate::cli::input::read_cases;
use crate::cli::solution::RunFlags;
use crate::cli::{Job, Outcome};
use crate::corpus::grade::{Coverage, Grade, MissedFeature};
use crate::corpus::subject::Subject;
use crate::interrupt;
use crate::picture::counted;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gen corpus grade block cases\n  gen corpus grade block cases --solution wrong.py other.cpp"
)]
pub struct Args {
    /// Files or folders of cases [default: standard input]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON object, which lists every miss
    #[arg(long)]
    json: bool,
    /// Also say which cases catch these solutions
    #[arg(long, value_name = "FILE", num_args = 1..)]
    solution: Vec<PathBuf>,
    #[command(flatten)]
    run: RunFlags,
}

impl Job for Args {
    fn run<C: Subject>(self) -> anyhow::Result<Outcome> {
        let (mut coverage, mut cases) = (Coverage::<C>::new(), Vec::new());
        let tally = read_cases(&self.paths, |found| {
            coverage.add(&found.name(), &found.case);
            cases.extend((!self.solution.is_empty()).then(|| (found.name(), found.case)));
            Ok(())
        })?;
        let grade = coverage.grade()?;
        interrupt::defer()?;
        let solutions = self.solution.iter().map(|path| solutions::grade(path, &cases, &self.run));
        let (solutions, mut out) =
            (solutions.collect::<anyhow::Result<Vec<_>>>()?, io::stdout().lock());
        if self.json {
            let mut report = serde_json::to_value(&grade)?;
            report["solutions"] = serde_json::to_value(solutions)?;
            writeln!(out, "{report}")?;
        } else {
            write_faults(&mut out, &grade)?;
            write_features(&mut out, &grade)?;
            solutions::write(&mut out, &solutions, grade.cases)?;
        }
        Ok(Outcome::finding_if(tally.has_flaws()))
    }
}

fn write_faults(out: &mut impl Write, grade: &Grade) -> io::Result<()> {
    let caught = grade.faults.iter().filter(|fault| fault.caught_by.is_some()).count();
    writeln!(
        out,
        "Faults: {} of {} caught by {}",
        caught,
        grade.faults.len(),
        counted(grade.cases, "case")
    )?;
    let width = grade.faults.iter().map(|fault| fault.name.len()).max().unwrap_or(0);
    for fault in &grade.faults {
        match &fault.caught_by {
            Some(case) => writeln!(out, "  caught  {:width$}  {case}", fault.name)?,
            None => writeln!(out, "  MISSED  {:width$}  {}", fault.name, fault.description)?,
        }
        if let Some(command) = &fault.command {
            writeln!(out, "            {command}")?;
        }
    }
    Ok(())
}

fn write_features(out: &mut impl Write, grade: &Grade) -> io::Result<()> {
    let total: usize = grade.features.iter().map(|kind| kind.total).sum();
    let mut missed: Vec<&MissedFeature> =
        grade.features.iter().flat_map(|kind| &kind.missed).collect();
    writeln!(out, "\nFeatures: {} of {total} covered", total - missed.len())?;
    for kind in &grade.features {
        writeln!(out, "  {:18} {:>4} of {}", kind.kind, kind.covered, kind.total)?;
    }
    if !missed.is_empty() {
        writeln!(out, "\nThese cases cover the missed features (--json lists each feature):")?;
    }
    missed.sort_by_key(|miss| &miss.command);
    let mut by_command: Vec<_> = missed.chunk_by(|a, b| a.command == b.command).collect();
    by_command.sort_by_key(|misses| std::cmp::Reverse(misses.len()));
    for misses in by_command {
        let more = if misses.len() > 1 {
            format!("; and {} more", misses.len() - 1)
        } else {
            String::new()
        };
        writeln!(
            out,
            "  {}\n      {}{more}",
            misses[0].command.as_deref().unwrap_or("(no known case)"),
            misses[0].feature
        )?;
    }
    Ok(())
}
