//! `gen corpus build --solutions`: builds and runs the setter's solutions, and writes the cases that they
//! need. The reasoning is in [`crate::corpus::jury`].

use crate::cli::solution::{RunFlags, running};
use crate::cli::{note, progress};
use crate::corpus::jury::{Category, LIMITS_FOR_A_SLOW_ONE, Row, Table, retain};
use crate::corpus::manifest::{Listing, Provenance, sha256};
use crate::games::Game;
use crate::games::corpus::CorpusOptions;
use crate::games::corpus::build::Pick;
use crate::games::model::Case;
use crate::messages::message;
use crate::native::corpus::{Rewrite, Submission};
use crate::native::solution::Solution;
use crate::problem::{Effort, Problem, TestCase, given_cases};
use anyhow::Context;
use std::path::Path;

pub struct Jury<'a> {
    pub entries: &'a [Submission],
    pub flags: &'a RunFlags,
    pub order: &'a CorpusOptions,
    pub is_minimal: bool,
}

impl Jury<'_> {
    /// The table's cases are those of the new manifest in order: the picks, the kept ones, the found ones.
    pub fn write<'a, C: Case>(
        &self,
        game: &'a Game<C>,
        rewrite: &mut Rewrite,
        folder: &Path,
        mut picks: Vec<Pick<C>>,
    ) -> anyhow::Result<Table<'a>> {
        picks.iter().for_each(|pick| rewrite.absorb(&sha256(format!("{}\n", pick.record))));
        let kept = std::mem::take(&mut rewrite.kept);
        let mut cases: Vec<TestCase> =
            picks.iter().map(|pick| pick.record.clone().into()).collect();
        for listing in &kept {
            cases.push(first_case(game, &folder.join(&listing.file))?);
        }
        let row = |entry: &Submission| Row {
            name: entry.name(),
            declared: entry.declared,
            cells: Vec::new(),
        };
        let rows = self.entries.iter().map(row).collect();
        let mut table = Table { problem: game, cases, rows, limits: self.flags.limits() };

        let is_own = |listing: &Listing| listing.source != Some(Provenance::Found);
        let is_forced = |at: usize| match picks.get(at) {
            Some(pick) => pick.record.origin.is_none(),
            None => kept.get(at - picks.len()).is_some_and(is_own),
        };
        // Shrinking could leave the sizes, unless they start at the smallest.
        let may_shrink = game.sizes.start() == C::SIZES.start();
        let found_for = self.judge(&mut table, may_shrink, &is_forced)?;
        let mut is_kept = vec![!self.is_minimal; table.cases.len()];
        if self.is_minimal {
            let every_row = |_: &Row| true;
            let cover = table.minimal(every_row, is_forced);
            cover.cases.iter().for_each(|&at| is_kept[at] = true);
            note(message!("minimal-method", is_exact = cover.is_exact));
        }
        let (of_picks, rest) = is_kept.split_at(picks.len());
        let (of_kept, of_found) = rest.split_at(kept.len());

        let first_found = picks.len() + kept.len();
        retain(&mut picks, of_picks);
        let count = picks.len();
        rewrite.add_picks(
            picks.into_iter(),
            |pick, number| pick.file(number, count),
            count,
            |_| {},
        )?;
        for (listing, &stays) in kept.into_iter().zip(of_kept) {
            if stays { rewrite.kept.push(listing) } else { rewrite.discard(listing) }
        }
        let found = table.cases[first_found..].iter().zip(found_for).zip(of_found);
        for ((case, solution), _) in found.filter(|(_, stays)| **stays) {
            rewrite.add_case(
                game,
                case,
                Provenance::Found,
                &message!("purpose-solution", solution),
            )?;
        }
        table.retain(&is_kept);
        Ok(table)
    }

    /// Fills the table, and returns the name of the solution for which each new case was found.
    fn judge(
        &self,
        table: &mut Table<'_>,
        may_shrink: bool,
        is_forced: &impl Fn(usize) -> bool,
    ) -> anyhow::Result<Vec<String>> {
        let build = |entry: &Submission| {
            Solution::from_file(&entry.path, &self.flags.build_options(table.problem.signature()))
        };
        let solutions = self.entries.iter().map(build).collect::<anyhow::Result<Vec<_>>>()?;
        let plan = table.problem.plan(self.order.seed)?;
        let mut found_for = Vec::new();
        for (row, solution) in solutions.iter().enumerate() {
            let name = table.rows[row].name.clone();
            let mut runner = self.flags.runner(solution)?;
            let is_slow = table.rows[row].declared == Category::TimeLimitExceeded;
            let seconds =
                (table.limits.time() * (LIMITS_FOR_A_SLOW_ONE + 1)).as_secs_f64().ceil() as u64;
            note(if is_slow {
                message!("running-slow-solution", name = &name, seconds)
            } else {
                message!("running-solution", name = &name, cases = table.cases.len())
            });
            running(&name, &mut runner, table.cases.len(), |runner, tick| {
                table.fill(row, runner, tick)
            })?;
            if table.is_open(row) {
                note(if is_slow {
                    message!("stressing-slow-solution", name = &name, seconds)
                } else {
                    message!("stressing-solution", name = &name)
                });
                let _clock = progress::bar(1).with_message(name.clone());
                let has_found = table.hunt(row, &mut runner, &*plan, may_shrink)?;
                found_for.extend(has_found.then_some(name));
            }
        }
        for (row, solution) in solutions.iter().enumerate() {
            table.fill(row, &mut self.flags.runner(solution)?, &mut || {})?;
        }
        if self.is_minimal {
            for (row, solution) in solutions.iter().enumerate() {
                table.fill_gaps(row, &mut self.flags.runner(solution)?, is_forced)?;
            }
        }
        Ok(found_for)
    }
}

fn first_case(problem: &dyn Problem, path: &Path) -> anyhow::Result<TestCase> {
    let cases = || given_cases(problem, &std::fs::read(path)?);
    let cases = cases().with_context(|| message!("cannot-read", path))?;
    problem.answer(cases.into_iter().next().context(message!("no-cases", path))?, Effort::Full)
}
