//! `gen corpus build --solutions`: builds and runs the setter's solutions, and writes the cases that they
//! need. The reasoning is in [`crate::corpus::jury`].

use crate::cli::solution::{RunFlags, running};
use crate::cli::{note, progress};
use crate::corpus::Order;
use crate::corpus::build::Pick;
use crate::corpus::jury::{Declared, LIMITS_FOR_A_SLOW_ONE, Row, Table, retain};
use crate::games::Listed;
use crate::games::generate::manifest::{Listing, Provenance};
use crate::games::model::Case;
use crate::games::read::read;
use crate::messages::message;
use crate::native::corpus::{Rewrite, Submission};
use crate::native::solution::Solution;
use crate::stress::Plan;
use crate::stress::drivers::Signature;
use anyhow::Context;
use std::path::Path;

pub struct Jury<'a> {
    pub entries: &'a [Submission],
    pub flags: &'a RunFlags,
    pub order: &'a Order,
    pub is_minimal: bool,
}

impl Jury<'_> {
    /// The table's cases are those of the new manifest in order: the picks, the kept ones, the found ones.
    pub fn write<C: Listed>(
        &self,
        rewrite: &mut Rewrite,
        folder: &Path,
        mut picks: Vec<Pick<C>>,
    ) -> anyhow::Result<Table<C>> {
        picks.iter().for_each(|pick| rewrite.absorb(&pick.file(1, 1).0.sha256));
        let kept = std::mem::take(&mut rewrite.kept);
        let mut cases: Vec<C> = picks.iter().map(|pick| pick.record.case.clone()).collect();
        for listing in &kept {
            cases.push(first_case(&folder.join(&listing.file))?);
        }
        let row = |entry: &Submission| Row {
            name: entry.name(),
            declared: entry.declared,
            cells: Vec::new(),
        };
        let rows = self.entries.iter().map(row).collect();
        let time_limit = self.flags.time_limit();
        let mut table = Table { cases, rows, time_limit };

        let is_own = |listing: &Listing| listing.source != Some(Provenance::Found);
        let is_forced = |at: usize| match picks.get(at) {
            Some(pick) => pick.record.origin.is_none(),
            None => kept.get(at - picks.len()).is_some_and(is_own),
        };
        let found_for = self.judge(&mut table, &is_forced)?;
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
        rewrite.add_picks(picks.into_iter(), count, |_| {})?;
        for (listing, &stays) in kept.into_iter().zip(of_kept) {
            if stays { rewrite.kept.push(listing) } else { rewrite.discard(listing) }
        }
        let found = table.cases[first_found..].iter().zip(found_for).zip(of_found);
        for ((case, solution), _) in found.filter(|(_, stays)| **stays) {
            rewrite.add_case(case, Provenance::Found, &message!("purpose-solution", solution))?;
        }
        table.retain(&is_kept);
        Ok(table)
    }

    /// Fills the table, and returns the name of the solution for which each new case was found.
    fn judge<C: Case>(
        &self,
        table: &mut Table<C>,
        is_forced: &impl Fn(usize) -> bool,
    ) -> anyhow::Result<Vec<String>> {
        let build = |entry: &Submission| {
            Solution::from_file(&entry.path, &self.flags.build_options(Signature::of::<C>()))
        };
        let solutions = self.entries.iter().map(build).collect::<anyhow::Result<Vec<_>>>()?;
        let plan = Plan::new(self.order.seed, self.order.sizes.clone(), Vec::new())?;
        let mut found_for = Vec::new();
        for (row, solution) in solutions.iter().enumerate() {
            let name = table.rows[row].name.clone();
            let mut runner = self.flags.runner(solution)?;
            let is_slow = table.rows[row].declared == Declared::TimeLimitExceeded;
            let seconds =
                (table.time_limit * (LIMITS_FOR_A_SLOW_ONE + 1)).as_secs_f64().ceil() as u64;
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
                let has_found = table.hunt(row, &mut runner, &plan, &self.order.sizes)?;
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

fn first_case<C: Case>(path: &Path) -> anyhow::Result<C> {
    let cannot_read = || message!("cannot-read", path);
    let file = std::fs::File::open(path).with_context(cannot_read)?;
    read(file).next().context(message!("no-cases", path))?.with_context(cannot_read)
}
