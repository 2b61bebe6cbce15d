//! `gen stress FILE`: works out which problem a solution is for, and says so.

use crate::cli::note;
use crate::cli::problem::Named;
use crate::cli::solution::RunFlags;
use crate::games::built_in_problems;
use crate::messages::message;
use crate::native::solution::Solution;
use crate::native::{code_of, interrupt, shell_word};
use crate::programmers::Listing;
use crate::programmers::recognise::{Candidate, Evidence, Recognition, Showing, recognise};
use anyhow::{Result, bail, ensure};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The one problem that all of these files are for.
pub fn problem_of(files: &[PathBuf], flags: &RunFlags) -> Result<Named> {
    interrupt::defer()?;
    let all = built_in_problems();
    let mut chosen = None;
    for path in files {
        let (listing, evidence) = of_file(&all, path, flags)?;
        let (Listing { number, title, .. }, _) = *chosen.get_or_insert((listing, evidence));
        ensure!(number == listing.number, message!("recognised-several", path, number, title));
    }
    let Some((listing, evidence)) = chosen else { bail!(message!("no-solution-given")) };
    note(evidence.announcing(listing));
    Ok(Named::parse(listing.number.to_string().as_ref())?)
}

fn of_file(all: &[Candidate], path: &Path, flags: &RunFlags) -> Result<(Listing, Evidence)> {
    let structure = code_of(path)?.structure;
    let has = |name| structure.functions.iter().any(|it| it.name == name);
    ensure!(has("solution"), message!("no-solution-function", path));
    let parts =
        Vec::from_iter(std::path::absolute(path)?.iter().map(|it| it.to_string_lossy().into()));
    let program = super::job::own_name();
    let file = shell_word(path);
    match recognise(all, &parts, &structure, &mut |some| showings(some, path, flags))? {
        Recognition::Sure(listing, evidence) => Ok((listing, evidence)),
        Recognition::Unsure(fitting) => {
            let command = |it: &Listing| {
                format!("\n  {program} stress {} {file}    # {}", it.number, it.title)
            };
            let commands = String::from_iter(fitting.iter().map(command));
            let advice = message!(
                "not-recognised-advice",
                program,
                file = &file,
                is_listed = !fitting.is_empty()
            );
            bail!(match fitting[..] {
                [] => message!("not-recognised", path, advice),
                _ => message!("may-be", path, commands, advice),
            })
        }
    }
}

/// The file is built once for each signature. If it builds for none, that is the error.
fn showings(candidates: &[&Candidate], path: &Path, flags: &RunFlags) -> Result<Vec<Showing>> {
    let mut by_signature: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (at, signature) in candidates.iter().map(|it| it.problem.signature()).enumerate() {
        let key = (signature.codes(), signature.result.as_type(), signature.game);
        by_signature.entry(key).or_default().push(at);
    }
    let (mut showings, mut builds) = (vec![Showing::Nothing; candidates.len()], Vec::new());
    for group in by_signature.into_values() {
        let options = flags.build_options(candidates[group[0]].problem.signature());
        builds.push(Solution::from_file(path, &options).and_then(|solution| {
            let mut runner = flags.runner(&solution)?;
            // A file that this signature does not fit is no solution of these.
            _ = group
                .into_iter()
                .try_for_each(|at| candidates[at].showing(&mut runner).map(|it| showings[at] = it));
            Ok(())
        }));
        interrupt::check()?;
    }
    builds
        .into_iter()
        .reduce(|first, next| first.or_else(|error| next.or(Err(error))))
        .transpose()?;
    Ok(showings)
}
