//! `gen corpus grade --solution`: which cases catch which of the user's solutions.

use crate::cli::progress;
use crate::cli::solution::{RunFlags, after_running};
use crate::corpus::solutions::catchers;
use crate::messages::escape::printable_path;
use crate::messages::message;
use crate::model::Case;
use crate::native::solution::Solution;
use crate::stress::Verdict;
use serde::Serialize;
use std::io::{self, Write};
use std::path::Path;

#[derive(Serialize)]
pub struct SolutionGrade {
    solution: String,
    caught_by: Vec<Catcher>,
}

#[derive(Serialize)]
struct Catcher {
    case: String,
    verdict: Verdict,
}

/// Runs the solution on every case, each with its name.
pub fn grade<C: Case>(
    path: &Path,
    cases: &[(String, C)],
    flags: &RunFlags,
) -> anyhow::Result<SolutionGrade> {
    let (name, bar) = (printable_path(path), progress::bar(cases.len() as u64));
    bar.set_message(name.clone());
    let solution = Solution::from_file(path, &flags.build_options())?;
    let (names, cases): (Vec<String>, Vec<C>) = cases.iter().cloned().unzip();
    let failures =
        catchers(&mut flags.runner(&solution)?, &cases, flags.time_limit(), || bar.inc(1));
    drop(bar);
    let catcher =
        |(position, verdict): (usize, _)| Catcher { case: names[position].clone(), verdict };
    let failures = after_running::<C, _>(&name, &solution, failures)?;
    Ok(SolutionGrade { solution: name, caught_by: failures.into_iter().map(catcher).collect() })
}

pub fn write(out: &mut impl Write, grades: &[SolutionGrade], cases: usize) -> io::Result<()> {
    for SolutionGrade { solution, caught_by } in grades {
        let solution = solution.as_str();
        let summary = match caught_by.len() {
            0 => message!("grade-survives", solution),
            count => message!("grade-is-caught", solution, count, total = cases),
        };
        writeln!(out, "\n{summary}")?;
        caught_by
            .iter()
            .try_for_each(|Catcher { case, verdict }| writeln!(out, "  {case}: {verdict}"))?;
    }
    Ok(())
}
