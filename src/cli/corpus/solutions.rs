//! `gen corpus grade --solution`: which cases catch which of the user's solutions.

use crate::cli::note;
use crate::cli::solution::{RunFlags, running};
use crate::corpus::solutions::{Enough, run_all};
use crate::messages::escape::escape_controls;
use crate::messages::message;
use crate::native::solution::Solution;
use crate::problem::Verdict;
use crate::problem::{Problem, TestCase};
use serde::Serialize;
use std::io::{self, Write};

const MOST_LISTED: usize = 5;

#[derive(Serialize)]
pub struct SolutionGrade {
    solution: String,
    caught_by: Vec<Catcher>,
    /// How many cases were left out after its timeouts.
    not_run: usize,
    /// Why it could not be run at all.
    #[serde(flatten)]
    error: Option<Unfit>,
}

#[derive(Serialize)]
struct Unfit {
    verdict: &'static str,
    detail: String,
}

impl SolutionGrade {
    pub fn of_error(solution: String, error: &anyhow::Error) -> Self {
        let error = Some(Unfit { verdict: "error", detail: format!("{error:#}") });
        Self { solution, caught_by: Vec::new(), not_run: 0, error }
    }
}

#[derive(Serialize)]
struct Catcher {
    case: String,
    verdict: Verdict,
}

/// Runs the solution on every case, each with its name.
pub fn grade(
    problem: &dyn Problem,
    name: String,
    solution: &Solution,
    cases: &[(String, TestCase)],
    flags: &RunFlags,
) -> anyhow::Result<SolutionGrade> {
    note(message!("running-solution", name = &name, cases = cases.len()));
    let (names, cases): (Vec<String>, Vec<TestCase>) = cases.iter().cloned().unzip();
    let cells = running(&name, &mut flags.runner(solution)?, cases.len(), |runner, tick| {
        run_all(problem, runner, &cases, flags.limits().time(), Enough::USUAL, tick)
    })?;
    let results =
        names.into_iter().zip(&cells).map(|(case, cell)| Catcher { case, verdict: cell.verdict });
    let caught_by = results.filter(|it| it.verdict != Verdict::Pass).collect();
    Ok(SolutionGrade { solution: name, caught_by, not_run: cases.len() - cells.len(), error: None })
}

pub fn write(out: &mut impl Write, grades: &[SolutionGrade], cases: usize) -> io::Result<()> {
    for SolutionGrade { solution, caught_by, not_run, error } in grades {
        if let Some(Unfit { detail, .. }) = error {
            let detail = escape_controls(detail);
            writeln!(out, "{}\n", message!("grade-cannot-run", solution, detail))?;
            continue;
        }
        let summary = match caught_by.len() {
            0 => message!("grade-survives", solution),
            count => message!("grade-is-caught", solution, count, total = cases - not_run),
        };
        writeln!(out, "{summary}")?;
        for Catcher { case, verdict } in caught_by.iter().take(MOST_LISTED) {
            writeln!(out, "  {case}: {verdict}")?;
        }
        if caught_by.len() > MOST_LISTED {
            let more = caught_by.len() - MOST_LISTED;
            writeln!(out, "  {}", message!("grade-more-catchers", more))?;
        }
        if *not_run > 0 {
            writeln!(out, "  {}", message!("grade-not-run", cases = *not_run))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
