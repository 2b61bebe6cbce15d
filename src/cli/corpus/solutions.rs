//! `gen corpus grade --solution`: which cases catch which of the user's solutions.

use crate::cli::progress;
use crate::cli::solution::{RunFlags, after_running};
use crate::format::text::shown;
use crate::runner::Solution;
use crate::stress::Verdict;
use crate::{Case, Record};
use serde::Serialize;
use std::io::{self, Write};
use std::ops::ControlFlow;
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
    let (name, bar) = (shown(path), progress::bar(cases.len() as u64));
    bar.set_message(name.clone());
    let solution = Solution::from_file(path, &flags.build_options())?;
    let (hunt, mut failures) = (flags.hunt(&solution), Vec::new());
    let result = hunt.each(
        0..cases.len() as u64,
        |position| Record::of(cases[position as usize].1.clone()),
        |trial| {
            bar.inc(1);
            failures.extend((trial.verdict() != Verdict::Pass).then_some(trial));
            ControlFlow::Continue(())
        },
    );
    bar.suspend(|| after_running::<C, _>(&name, &solution, result))?;

    failures.sort_by_key(|trial| trial.position);
    let mut caught_by: Vec<Catcher> = Vec::new();
    for trial in failures {
        // One failure that repeats in a new process shows that the solution is wrong.
        let is_confirmed = caught_by.iter().any(|catcher| catcher.verdict != Verdict::Flaky) || {
            let (again, _) = solution.run_afresh(trial.record.case.grids(), hunt.limits)?;
            Verdict::of(&again.ending, trial.record.expected) != Verdict::Pass
        };
        let verdict = if is_confirmed { trial.verdict() } else { Verdict::Flaky };
        caught_by.push(Catcher { case: cases[trial.position as usize].0.clone(), verdict });
    }
    Ok(SolutionGrade { solution: name, caught_by })
}

pub fn write(out: &mut impl Write, grades: &[SolutionGrade], cases: usize) -> io::Result<()> {
    for SolutionGrade { solution, caught_by } in grades {
        match caught_by.len() {
            0 => writeln!(out, "\n{solution} survives every case")?,
            count => writeln!(out, "\n{solution} is caught by {count} of {cases}")?,
        }
        caught_by
            .iter()
            .try_for_each(|Catcher { case, verdict }| writeln!(out, "  {case}: {verdict}"))?;
    }
    Ok(())
}
